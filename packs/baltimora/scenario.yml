name: "Baltimora: l'ultima brina"
caption: Il reattore è spento, il carico si è svegliato e le scorte non bastano per tutto.
description: >-
  Un'avventura di una sera per due, tre o quattro giocatori: la mappa della nave, dieci aree con le loro scorte, quattro
  personaggi pronti, gli avversari e il diario del Master. Importarla di nuovo riporta all'inizio i personaggi, le aree e
  il conto alla rovescia.
cover: cover
folders: { crew: Equipaggio della Baltimora, areas: Aree della Baltimora, foes: PNG della Baltimora, tables: Baltimora }
pages:
  start:
    name: Prima di giocare
    text: |
      <p>Un'avventura di due o tre ore. La nave Baltimora, il suo Ponte di comando (d6) e la sua Infermeria (d8) sono l'esempio degli autori del Tiro Scorte. La storia, la mappa, i personaggi e le altre aree sono nostri.</p>
      <h2>In cinque minuti</h2>
      <ol>
      <li>Se non l'hai ancora fatto, premi <strong>Inizia</strong>, sotto l'elenco dei diari: porta tutti sulla scena {{scene.deck}}, avvia il conto alla rovescia e toglie la pausa.</li>
      <li>Assegna i personaggi, dalla finestra che si apre: {{actor.irene}} (medica), {{actor.tobia}} (motorista), {{actor.nives}} (sicurezza), {{actor.elia}} (pilota). Servono tutti e quattro: se i giocatori sono di meno, affida loro quelli che avanzano.</li>
      <li>Spiega che i dadi sulla mappa sono le scorte: un doppio clic apre l'area, e da lì si chiede di cercare.</li>
      <li>Leggi {{page.waking}}. Poi, ogni volta che tutti hanno agito, premi <strong>Passa il tempo</strong>: il resto te lo dice il messaggio del giro, anche su ciò che li insegue (vedi {{page.hunt}}).</li>
      </ol>
      <p><strong>Importare di nuovo l'avventura riporta all'inizio i personaggi</strong>, con la loro Salute e il loro inventario, le aree e il conto alla rovescia. Fallo solo per ricominciare, e poi premi di nuovo Inizia.</p>
      <h2>Che cosa è successo</h2>
      <p>La Baltimora porta ghiaccio di cometa a Porto Cerere, quarantamila abitanti che lo berranno. Nel ghiaccio dormiva la <strong>Brina</strong>: una colonia di cristalli che si nutre di calore, cresce lungo i cavi e muove le macchine che riesce ad avvolgere.</p>
      <p>Il {{actor.captain}}, di guardia da solo, l'ha vista arrivare al reattore. Lo ha spento a colpi d'ascia e si è chiuso sul ponte, deciso a lasciar gelare la nave piuttosto che portarla in porto. Non ha pensato che le capsule, senza corrente, si aprono da sole. Intanto la Brina ha trovato una tuta vuota, e ha imparato a camminare.</p>
      <h2>Come se ne esce</h2>
      <ul>
      <li>Riparare la sala macchine, e costruire un {{recipe.power-board}} e un {{recipe.cooling-loop}}. Le ricette sono sulle schede, e dicono da sole che cosa manca.</li>
      <li>Farsi dare la {{item.keycard}}, che autorizza la riaccensione.</li>
      <li>Liberarsi del {{actor.frost-heart}}, o decidere di non farlo.</li>
      </ul>
  waking:
    name: Il risveglio
    text: |
      <blockquote><p>La prima cosa è il silenzio. In otto mesi la Baltimora non ha mai smesso di ronzare, e adesso tace. I coperchi delle capsule sono aperti, il fiato si condensa nella luce d'emergenza. Sul monitor lampeggiano tre righe: <em>Reattore fermo. Batterie: due ore. Porto Cerere: diciannove giorni.</em> Lungo il cavo sopra le vostre teste corre un filo di brina. Mentre lo guardate, si allunga di un dito.</p></blockquote>
      <p>Chiedi a ognuno di presentarsi, e di dire chi o che cosa lo aspetta in porto. Poi tre prove, per prendere la mano:</p>
      <ul>
      <li>Tutti: [[/prova resistenza 10]]. Chi fallisce ha la [[/stato Nausea 1]]{nausea da risveglio}, a meno che qualcuno lo assista con [[/prova medicina 15]].</li>
      <li>Chi interroga il monitor scopre quali ricambi servono: sono nella linguetta Ricette di Tobia. Con [[/prova tecnologia 10]] scopre anche che il reattore è stato fermato a mano.</li>
      <li>Chi osserva il filo di brina, con [[/prova cercare/individuare 15]], nota che viene dalla stiva e piega verso le persone.</li>
      </ul>
      <p>In fondo al corridoio un {{actor.drone}} incrostato di ghiaccio sta rivettando sempre lo stesso pannello. Lo si evita con [[/prova furtività 10]]; altrimenti è il primo scontro.</p>
  clock:
    name: Il tempo e il freddo
    text: |
      <p>Il conto alla rovescia {{actor.clock}} parte con Inizia, in cima allo schermo. Un giro è un quarto d'ora: ogni personaggio va dove vuole e fa <strong>una</strong> cosa lunga, cioè cercare, riparare, medicare o costruire. La striscia mostra chi l'ha già fatta. Parlare non costa tempo, e uno scontro si risolve dentro il giro.</p>
      <p><strong>Passa il tempo</strong> fa scendere le batterie, tira i dadi di tute, bombole e torce equipaggiate, fa colpire il gelo della camera stagna e ti mostra che cosa accade. I testi per tutti li leggono anche i giocatori. Se nel tuo c'è un pericolo o uno stato, cliccalo e conferma: chi ne è al riparo è già escluso.</p>
      <p>Una {{item.space-suit}} ripara dal Freddo e dalla mancanza d'aria, una {{item.oxygen}} solo da questa, una {{item.flashlight}} dal Buio. Valgono finché sono equipaggiate e il loro dado regge: chi le indossa troppo presto rischia di restare senza alla fine.</p>
      <h2>Che cosa accadrà</h2>
      {{events}}
      <h2>Le scorte non bastano per tutto</h2>
      <p>Fusibili e refrigerante stanno solo in stanze con un d4, ed è più probabile che l'equipaggio ne svuoti una che il contrario. <strong>Saccheggiarle</strong> rende di più, ma con un 1 non si trova nulla e la stanza è danneggiata. Chi resta senza può costruirsi un {{recipe.fuse}} o del {{recipe.coolant}}.</p>
  hunt:
    name: La caccia
    text: |
      <p>La {{actor.frost-hunter}} parte nascosta in fondo alla stiva. Cercare, riparare, costruire e attaccare fanno <strong>rumore</strong>, e saccheggiare ne fa il doppio: la striscia lo mostra a tutti. Quando passa il tempo, lei va verso chi ne ha fatto di più. Se nessuno ne ha fatto, resta dov'è.</p>
      <ul>
      <li>Sul messaggio del giro solo tu leggi dove va. Premi <strong>Muovi</strong>: se arriva vicino a qualcuno, tutti leggono il suo presagio.</li>
      <li>Quando raggiunge un personaggio, rivelala dal messaggio. Non attacca da sola: chi vuole scappare tenta [[/prova atletica-schivata 10]], altrimenti è uno scontro.</li>
      <li>Passa da ogni portello che non sia bloccato. Il ponte e l'armeria, finché restano bloccati, sono al sicuro.</li>
      <li>Un personaggio può attirarla lontano dagli altri, facendo più rumore di loro. Lascia che ci arrivino da soli.</li>
      </ul>
      <h2>Il rilevatore</h2>
      <p>Tobia ha in tasca tre componenti elettronici. Bastano per un {{recipe.tracker}}, ma due servono al quadro di potenza, e altri ce ne sono solo sul ponte. Diglielo al primo giro, e fallo scegliere.</p>
      <p>Con <strong>Usa</strong> il rilevatore mostra a tutti distanza e direzione di ogni PNG in piedi, senza dire chi è. Non fa rumore e non prende il giro, ma consuma la batteria. Rivela gli agguati in cambusa e in sala macchine, e il contatto che cambia posto da un giro all'altro è lei.</p>
  rooms:
    name: Le aree
    text: |
      <p>Chi cerca dice che cosa vuole: se è tra gli oggetti dell'area, o ci starebbe bene, premi <strong>Consenti e dai</strong>. Un portello bloccato si apre con la tessera, con [[/prova tecnologia 15]] o con il cannello. Queste note sono anche sulla scheda di ogni area, e i bonus delle stanze entrano da soli nei tiri.</p>
      {{areas}}
  ending:
    name: Il finale
    text: |
      <h2>Il Cuore</h2>
      <p>Il {{actor.frost-heart}} scaglia schegge su chi gli si avvicina, e la prima volta che viene ferito se ne stacca una {{actor.frost}}. Quando muore, tutta la Brina si scioglie, anche quella nella tuta.</p>
      <ul>
      <li><strong>Bruciarlo.</strong> Il {{item.cutter}}, la {{item.flare-gun}} e una {{item.charge}} sono le armi che passano meglio la sua crosta.</li>
      <li><strong>Buttarlo fuori.</strong> Un {{item.flare}} acceso lo attira nella camera stagna. Chi fa da esca ne esce con [[/prova atletica-schivata 15]], oppure ne esce tra le [[/pericolo 1d8 fisica Schegge]]. Poi serve la tessera per aprire il portello esterno, e chi è ancora nella camera stagna resta [[/pericolo 2d6 Senz'aria]].</li>
      </ul>
      <h2>La riaccensione</h2>
      <p>È la ricetta {{recipe.reactor}}, che Tobia ed Elia conoscono. I ricambi e la tessera devono essere addosso a chi la tenta, o nel {{actor.stash}}. La tessera resta nel quadro, quindi il portello esterno va aperto prima. Un successo parziale accende il reattore, ma chi è al quadro prende una [[/pericolo 2d6 Fiammata]].</p>
      <h2>Come va a finire</h2>
      <ul>
      <li><strong>Reattore acceso, Cuore eliminato.</strong> La Baltimora ronza di nuovo. Resta da spiegare all'armatore perché quel carico non si può vendere.</li>
      <li><strong>Reattore acceso, Cuore a bordo.</strong> Sono vivi, e tra diciannove giorni attraccano. Chiedi a ciascuno che cosa dice alla radio del porto.</li>
      <li><strong>Batterie finite.</strong> Se la sala criogenica è intatta, chi ha una {{item.power-cell}} può dormire fino ai soccorsi. Apri Equipaggio, che mostra chi le ha, e lascia che siano loro a scegliere.</li>
      </ul>
      <p>Quando il reattore parte, apri {{actor.clock}} e premi Ferma. Prima di chiudere guardate la mappa: i dadi rimasti raccontano la serata.</p>
