name: Le regole
pages:
  about:
    name: Da dove vengono
    text: |
      <p>Questo sistema unisce due regolamenti amatoriali italiani, che si possono giocare insieme o da soli: le abilità del <em>sistema di Sid</em> e il <em>Tiro Scorte</em>, dall'omaggio ad Alien di Daniele Prisco, realizzato con Manuel Collenoi, Giovanni Fantin, Davide Tabbì e Francesco Pais.</p>
      <p>Il Tiro Scorte è una sola regola di una serie più lunga, il <em>Diario di bordo</em> di Prisco, che progetta un intero gioco: noi prendiamo quella regola, non quel gioco.</p>
      <p>Le regole sono riscritte con parole nostre, e ognuna dice di chi è:</p>
      <ul>
      <li><strong>Degli autori.</strong> Lo dice il gioco pubblicato, e il sistema fa esattamente così.</li>
      <li><strong>Scelta nostra.</strong> Il gioco pubblicato tace, e il sistema propone un valore. Quando è un nome, un numero o un interruttore, il Master può cambiarlo nelle impostazioni.</li>
      </ul>
      <p>Sono nostri anche tutti gli oggetti, gli incantesimi e gli avversari dei compendi.</p>
      <p>{{rules.characters}} · {{rules.checks}} · {{rules.combat}} · {{rules.supplies}} · {{rules.statuses}} · {{rules.places}} · {{rules.hunt}} · {{rules.building}}</p>
  characters:
    name: Personaggi e abilità
    text: |
      <p><strong>Degli autori.</strong> Un personaggio ha sei caratteristiche. Ogni abilità è legata a una di esse, e in ogni abilità il personaggio ha un grado di competenza.</p>
      <p><strong>Scelta nostra.</strong> Le caratteristiche sono Forza, Agilità, Robustezza, Intelligenza, Intuito e Carisma. Caratteristiche e gradi partono da 0, di solito arrivano a 5 e si sommano così come sono.</p>
      <p><strong>Scelta nostra.</strong> La Salute parte da 20. A 0 il personaggio è Fuori combattimento; il resto lo decide il tavolo.</p>
      <h2>Punti, ruoli ed esperienza</h2>
      <p><strong>Scelta nostra.</strong> Un nuovo personaggio ha 11 punti di caratteristica e 13 gradi. L'esperienza, che dà il Master, compra quel che va oltre: un grado costa 1, un punto di caratteristica 3. I punti avanzati da una parte non pagano l'altra. La scheda conta, e non vieta nulla.</p>
      <blockquote><p>Con 12 punti di caratteristica, 15 gradi e 6 di esperienza, resta 1 da spendere.</p></blockquote>
      <p><strong>Scelta nostra.</strong> Un ruolo è un personaggio pronto da cui partire: dà i suoi numeri, la Salute, il ritratto, le ricette e gli oggetti, e lascia a te il nome e le note.</p>
      <h2>Le abilità</h2>
      <p>L'uso in combattimento è degli autori. La caratteristica abbinata è sempre una scelta nostra.</p>
      <table>
      <thead><tr><th>Abilità</th><th>Caratteristica</th><th>In combattimento</th><th>Il nome è</th></tr></thead>
      <tbody>
      <tr><td>Lotta</td><td>Forza</td><td>attacco fisico, senz'armi</td><td>degli autori</td></tr>
      <tr><td>Armi bianche</td><td>Forza</td><td>attacco fisico, da vicino</td><td>degli autori</td></tr>
      <tr><td>Armi da tiro</td><td>Agilità</td><td>attacco fisico, a distanza</td><td>degli autori</td></tr>
      <tr><td>Ars-atk magico</td><td>Intelligenza</td><td>attacco magico</td><td>degli autori</td></tr>
      <tr><td>Atletica-schivata</td><td>Agilità</td><td>difesa fisica; magica, se la situazione lo consente</td><td>degli autori</td></tr>
      <tr><td>Resistenza</td><td>Robustezza</td><td>difesa fisica</td><td>degli autori</td></tr>
      <tr><td>Volontà-dif magica</td><td>Intuito</td><td>difesa magica</td><td>degli autori</td></tr>
      <tr><td>Cercare/Individuare</td><td>Intuito</td><td></td><td>degli autori</td></tr>
      <tr><td>Ingannare</td><td>Carisma</td><td></td><td>degli autori</td></tr>
      <tr><td>Artigianato</td><td>Intelligenza</td><td></td><td>degli autori</td></tr>
      <tr><td>Medicina</td><td>Intelligenza</td><td></td><td>nostro</td></tr>
      <tr><td>Alchimia</td><td>Intelligenza</td><td></td><td>nostro</td></tr>
      <tr><td>Tecnologia</td><td>Intelligenza</td><td></td><td>nostro</td></tr>
      <tr><td>Furtività</td><td>Agilità</td><td></td><td>nostro</td></tr>
      <tr><td>Persuadere</td><td>Carisma</td><td></td><td>nostro</td></tr>
      <tr><td>Sopravvivenza</td><td>Intuito</td><td></td><td>nostro</td></tr>
      </tbody>
      </table>
  checks:
    name: Le prove
    text: |
      <p><strong>Degli autori.</strong> Si tira un dado, di norma 1d20, e si sommano la caratteristica, il grado di competenza, i modificatori degli oggetti <em>equipaggiati</em> e il bonus o malus deciso dal Master. L'elenco originale dei termini è andato perduto: la somma è ricostruita dal testo che lo circondava.</p>
      <p><strong>Degli autori.</strong> Basta scegliere l'abilità dal menù a tendina della scheda: caratteristica e oggetti si applicano da soli.</p>
      <p><strong>Degli autori.</strong> La prova riesce se il totale <em>eguaglia o supera</em> la difficoltà. Un 1 o un 20 naturale è un numero come gli altri. Una prova non contrapposta può riuscire in parte, e il Master ha sempre l'ultima parola.</p>
      <p><strong>Scelta nostra.</strong> Mancare la difficoltà di 1, 2 o 3 punti è un successo parziale.</p>
      <blockquote><p>Il dado dà 9. Con Intelligenza 3, grado 2 e due oggetti equipaggiati da +2 e −1 il totale è 15: quanto basta per una prova Media. Provaci: [[/prova medicina 15]].</p></blockquote>
      <h2>Difficoltà e qualità</h2>
      <p><strong>Degli autori.</strong> Un tiro narrativo non ha difficoltà: misura quanto è venuta bene una cosa.</p>
      <p><strong>Scelta nostra.</strong> Le due scale:</p>
      <table>
      <thead><tr><th>Totale</th><th>Difficoltà</th><th>Qualità</th></tr></thead>
      <tbody>
      <tr><td>meno di 5</td><td></td><td>Pessima</td></tr>
      <tr><td>5</td><td>Molto facile</td><td>Scadente</td></tr>
      <tr><td>10</td><td>Facile</td><td>Mediocre</td></tr>
      <tr><td>15</td><td>Media</td><td>Discreta</td></tr>
      <tr><td>20</td><td>Difficile</td><td>Buona</td></tr>
      <tr><td>25</td><td>Molto difficile</td><td>Ottima</td></tr>
      <tr><td>30</td><td>Eroica</td><td>Capolavoro</td></tr>
      </tbody>
      </table>
      <h2>Gli oggetti</h2>
      <p><strong>Scelta nostra.</strong> Un oggetto può modificare una o più abilità, oppure tutte quelle di una caratteristica. I modificatori si sommano, ma più copie dello stesso oggetto in una pila contano una volta, e con quantità 0 non contano affatto. Il bonus di un'arma o di un incantesimo alla propria abilità vale solo quando si attacca con quell'arma o quell'incantesimo.</p>
  combat:
    name: Prove contrapposte e combattimento
    text: |
      <p><strong>Degli autori.</strong> Ciascuno fa la sua prova e vince il totale più alto. <em>Il pareggio va alla difesa</em>, e non c'è successo parziale. Fuori dal combattimento si possono contrapporre due abilità qualsiasi, come Ingannare e Cercare/Individuare.</p>
      <p><strong>Scelta nostra.</strong> La difesa è chi non ha cominciato. L'iniziativa è il dado delle prove più l'Agilità.</p>
      <h2>Difendersi</h2>
      <p><strong>Degli autori.</strong> Contro un attacco fisico si sceglie tra Atletica-schivata e Resistenza, alla quale contribuiscono armatura e scudo. Contro un attacco magico si usa Volontà-dif magica, oppure Atletica-schivata se la situazione lo consente.</p>
      <p><strong>Scelta nostra.</strong> Un incantesimo si può schivare, a meno che l'incantesimo stesso o il Master dicano di no.</p>
      <h2>Il colpo di risposta</h2>
      <p><strong>Degli autori.</strong> Chi ha il totale più alto può ferire l'altro, anche se si stava difendendo, senza una nuova prova.</p>
      <p><strong>Scelta nostra.</strong> Dopo un pareggio nessuno è ferito. Il colpo di risposta è offerto contro Lotta e Armi bianche, e il Master può concederlo in ogni altro caso. Si porta con un'arma o un incantesimo equipaggiato, o a mani nude.</p>
      <h2>Il danno</h2>
      <p><strong>Degli autori.</strong> Al danno dell'arma, o a quello senz'armi, si sottrae la protezione degli oggetti dell'avversario. Il risultato lo interpreta il Master, o lo concordano i due giocatori: per questo è una proposta, che vale solo quando il Master o il giocatore del ferito la accetta.</p>
      <p><strong>Scelta nostra.</strong> Il danno non scende sotto 0. Proteggono solo gli oggetti equipaggiati, dal danno fisico, da quello magico o da entrambi. A mani nude si infligge 1d4.</p>
  supplies:
    name: Il Tiro Scorte
    text: |
      <p><strong>Degli autori.</strong> Ogni area ha un dado scorte, che il Master sceglie in base al luogo e alle sue condizioni. Quando un personaggio vi cerca attrezzatura o risorse, il Master può chiedere di tirarlo. Al tiro non si somma nulla.</p>
      <ul>
      <li>Con <strong>2 o più</strong> si trova quello che si cercava.</li>
      <li>Con <strong>1</strong> lo si trova lo stesso, ma il dado scende di una taglia: da d8 a d6, da d6 a d4.</li>
      <li>Con <strong>1 sul d4</strong> le scorte sono esaurite.</li>
      </ul>
      <p>L'esempio degli autori è la nave Baltimora, con il Ponte di comando a 1d6 e l'Infermeria a 1d8.</p>
      <p><strong>Scelta nostra.</strong> Il giocatore chiede e il Master concede, salvo dove la ricerca è libera. Anche l'ultima ricerca trova qualcosa, poi non si tira più. La scala completa è questa:</p>
      <table>
      <thead><tr><th>Dado scorte</th><th>d20</th><th>d12</th><th>d10</th><th>d8</th><th>d6</th><th>d4</th></tr></thead>
      <tbody><tr><td>Ricerche prima di esaurirsi, in media</td><td>60</td><td>40</td><td>28</td><td>18</td><td>10</td><td>4</td></tr></tbody>
      </table>
      <h2>Saccheggiare</h2>
      <p><strong>Degli autori, facoltativa.</strong> Se l'ultimo 1 esce mentre si saccheggia, è un fallimento critico: l'area è danneggiata e va riparata prima di poterla usare di nuovo.</p>
      <p><strong>Scelta nostra.</strong> La regola parte spenta, e si accende per il mondo o per una sola area. In quel caso non si trova nulla. Una ricerca normale non danneggia mai, e nemmeno un 1 su un dado più grande del d4.</p>
      <h2>Condizioni e riparazioni</h2>
      <p><strong>Scelta nostra.</strong> Una condizione, come Incendio −1 o Scanner +1, cambia il dado che si <em>tira</em>, tra d4 e d20. Un 1 fa comunque scendere di una taglia il dado <em>dell'area</em>, e la esaurisce solo se quello è un d4.</p>
      <p><strong>Scelta nostra.</strong> Per riparare serve un successo pieno in una prova, di norma [[/prova tecnologia 15]], oppure la parola del Master. L'area torna a funzionare, ma le scorte le ripristina solo il Master.</p>
  statuses:
    name: Gli stati
    text: |
      <p><strong>Scelta nostra, facoltativa.</strong> Uno stato dà bonus o malus che contano con il suo nome, e si sommano a tutto il resto. Dura finché non viene tolto, o per un numero di giri. Il Master può cambiare l'elenco nelle Regole della casa.</p>
      <table>
      <thead><tr><th>Stato</th><th>Bonus o malus</th></tr></thead>
      <tbody>
      <tr><td>Nausea</td><td>−2 a ogni prova</td></tr>
      <tr><td>Al buio</td><td>−2 a ogni prova</td></tr>
      <tr><td>Ferita grave</td><td>−2 alle abilità di Forza e di Agilità</td></tr>
      <tr><td>Panico</td><td>−2 alle abilità di Intelligenza e di Intuito</td></tr>
      <tr><td>Sonno</td><td>−10 a ogni prova</td></tr>
      <tr><td>Al riparo</td><td>+2 ad Atletica-schivata e a Resistenza</td></tr>
      <tr><td>Slancio</td><td>+2 a ogni prova</td></tr>
      </tbody>
      </table>
      <p>Un'arma o un incantesimo può infliggere uno stato quando vince, e un consumabile può darne o toglierne uno. Come il danno, è una proposta: si accetta e si annulla dal messaggio.</p>
  places:
    name: Luoghi e tempo
    text: |
      <p><strong>Degli autori.</strong> Il luogo conta: si cura meglio in un ospedale che su un campo di battaglia. Il bonus o il malus lo dà il Master.</p>
      <p><strong>Scelta nostra, facoltativa.</strong> Un'area può avere bonus e malus, che valgono per chi si trova nella sua stanza: quella del dado più vicino a piedi, senza passare muri né porte. Di un'area danneggiata restano solo i malus.</p>
      <p><strong>Scelta nostra.</strong> Un'area può essere senza scorte, come un corridoio. È un luogo come gli altri, ma non ci si può cercare.</p>
      <h2>Il tempo</h2>
      <p><strong>Scelta nostra, facoltativa.</strong> Il tempo passa a giri, quando lo dice il Master. Cercare, riparare, curare con una prova e costruire prendono il giro di un personaggio. A ogni giro, nell'ordine:</p>
      <ol>
      <li>scendono i conti alla rovescia;</li>
      <li>si tirano i dadi scorte degli oggetti equipaggiati che si consumano col tempo;</li>
      <li>i pericoli delle aree colpiscono chi vi si trova;</li>
      <li>finiscono gli stati scaduti;</li>
      <li>chi caccia va verso il rumore: vedi {{rules.hunt}}.</li>
      </ol>
      <h2>Cause e ripari</h2>
      <p><strong>Scelta nostra, facoltativa.</strong> Un'area può avere una causa, come Senz'aria, Freddo o Buio, e un oggetto può riparare da una o più cause. Chi lo ha equipaggiato, finché non è finito, non subisce il pericolo né i malus di quell'area. Lo stato Al buio ha la causa Buio.</p>
      <p>Un dado che finisce in un giro ripara ancora in quel giro. Così l'aria e la luce si notano solo quando mancano.</p>
      <blockquote><p>In una stanza senz'aria che fa 3 danni, una bombola a d4 dà 2, poi 1. Nei primi due giri nessuna ferita; nel terzo, 3.</p></blockquote>
  hunt:
    name: La caccia
    text: |
      <p>L'autore del Tiro Scorte suggerisce una minaccia costante e un rilevatore di movimento, ma non ne dà le regole. Queste sono tutte nostre.</p>
      <h2>Il rumore</h2>
      <p><strong>Scelta nostra, facoltativa.</strong> Il personaggio di un giocatore fa 1 di rumore quando cerca, ripara, costruisce o attacca, e 2 quando saccheggia. Il rumore si somma finché non passa il tempo.</p>
      <h2>Chi caccia</h2>
      <p><strong>Scelta nostra, facoltativa.</strong> Un PNG che caccia ha una velocità, in caselle. A ogni giro il Master può muoverlo di tanto verso il personaggio in piedi più rumoroso che riesce a raggiungere; a pari rumore, verso il più vicino a piedi. Si ferma a un passo da lui.</p>
      <ul>
      <li><strong>Senza rumore resta dov'è.</strong> Non si muove nemmeno se è Fuori combattimento, o in un combattimento avviato.</li>
      <li>Passa da ogni porta che non sia chiusa a chiave, anche segreta. Se era nascosto lo resta, e non attacca mai da solo.</li>
      <li>Solo il Master legge dove va. Se dopo la mossa un personaggio è entro la sua velocità, a piedi, tutti leggono il suo presagio.</li>
      </ul>
      <blockquote><p>Una creatura con velocità 4 è a 10 caselle da chi cerca nei giri 1, 3 e 4. Dopo ogni giro è a 6, 6, 2 e 1 casella. Il presagio arriva dal terzo.</p></blockquote>
      <h2>Il rilevatore</h2>
      <p><strong>Scelta nostra, facoltativa.</strong> Un rilevatore ha una portata, in caselle. Usarlo fa tirare il suo dado scorte, se ne ha uno, ma non fa rumore e non prende il giro. Mostra un contatto per ogni PNG in piedi entro la portata, anche nascosto o dietro un muro: la distanza in linea d'aria e la direzione, come un'ora dell'orologio con le 12 in alto. Non dice chi è.</p>
      <blockquote><p>Un PNG 3 caselle a destra e 4 in basso è un contatto a ore 5, a 5 caselle.</p></blockquote>
  building:
    name: Costruire
    text: |
      <p><strong>Degli autori.</strong> Con il materiale recuperato in un luogo si costruiscono nuovi congegni, e un tiro dà la riuscita o la qualità del lavoro.</p>
      <p><strong>Scelta nostra, facoltativa.</strong> Una ricetta ha degli ingredienti, un'abilità, un risultato e, se serve, una difficoltà. Gli ingredienti si prendono dall'inventario e poi dal deposito, a partire dai peggiori. Se ne manca uno, non si tira.</p>
      <p>Un successo, anche parziale, e un tiro narrativo consumano gli ingredienti e danno il risultato. Un fallimento consuma soltanto un pezzo del primo ingrediente.</p>
      <table>
      <thead><tr><th>Qualità</th><th>Pessima</th><th>Scadente</th><th>Mediocre</th><th>Discreta</th><th>Buona</th><th>Ottima</th><th>Capolavoro</th></tr></thead>
      <tbody><tr><td>Bonus</td><td>−2</td><td>−1</td><td>0</td><td>0</td><td>+1</td><td>+2</td><td>+3</td></tr></tbody>
      </table>
      <p>Un successo parziale toglie un altro punto. Il bonus si somma ai modificatori positivi dell'oggetto, al danno, alla cura e alle protezioni che ha, e nessuno di questi scende sotto 0. Alla portata di un rilevatore ogni punto aggiunge o toglie 2 caselle.</p>
