name: "Baltimora: l'ultima brina"
caption: Il reattore è spento, il carico si è svegliato e le scorte non bastano per tutto.
description: >-
  Un'avventura di una sera per due, tre o quattro giocatori: la mappa della nave, dieci aree con le loro scorte, quattro
  personaggi pronti, gli avversari e il diario del Master.
pages:
  start:
    name: Prima di giocare
    text: |
      <p>Un'avventura di due o tre ore. La nave Baltimora, il suo Ponte di comando (d6) e la sua Infermeria (d8) sono l'esempio degli autori del Tiro Scorte. La storia, la mappa, i personaggi e le altre otto aree sono nostri.</p>
      <h2>In cinque minuti</h2>
      <ol>
      <li>Attiva la scena {{scene.deck}}, se non è già attiva.</li>
      <li>Assegna i personaggi, dalla finestra che si apre dopo l'importazione: {{actor.irene}} (medica), {{actor.tobia}} (motorista), {{actor.nives}} (sicurezza), {{actor.elia}} (pilota). Servono tutti e quattro: se i giocatori sono di meno, affida loro quelli che avanzano.</li>
      <li>Spiega che i dadi sulla mappa sono le scorte: un doppio clic apre l'area, e da lì si chiede di cercare.</li>
      <li>Leggi {{page.waking}} e tieni sott'occhio {{page.clock}}.</li>
      </ol>
      <h2>Che cosa è successo</h2>
      <p>La Baltimora porta ghiaccio di cometa a Porto Cerere, quarantamila abitanti che lo berranno. Nel ghiaccio dormiva la <strong>Brina</strong>: una colonia di cristalli che si nutre di calore, cresce lungo i cavi e muove le macchine che riesce ad avvolgere.</p>
      <p>Il {{actor.captain}}, di guardia da solo, l'ha vista arrivare al reattore. Lo ha spento a colpi d'ascia e si è chiuso sul ponte, deciso a lasciar gelare la nave piuttosto che portarla in porto. Non ha pensato che le capsule, senza corrente, si aprono da sole.</p>
      <h2>Come se ne esce</h2>
      <ul>
      <li>Riparare la sala macchine e trovare i ricambi: <strong>3</strong> × {{item.fuse}}, <strong>3</strong> × {{item.coolant}}, <strong>2</strong> × {{item.circuit}}.</li>
      <li>Farsi dare la {{item.keycard}}, che autorizza la riaccensione.</li>
      <li>Liberarsi del {{actor.frost-heart}}, o decidere di non farlo.</li>
      </ul>
  waking:
    name: Il risveglio
    text: |
      <blockquote><p>La prima cosa è il silenzio. In otto mesi la Baltimora non ha mai smesso di ronzare, e adesso tace. I coperchi delle capsule sono aperti, il fiato si condensa nella luce d'emergenza. Sul monitor lampeggiano tre righe: <em>Reattore fermo. Batterie: due ore. Porto Cerere: diciannove giorni.</em> Lungo il cavo sopra le vostre teste corre un filo di brina. Mentre lo guardate, si allunga di un dito.</p></blockquote>
      <p>Chiedi a ognuno di presentarsi, e di dire chi o che cosa lo aspetta in porto. Poi tre prove, per prendere la mano:</p>
      <ul>
      <li>Tutti: [[/prova resistenza 10]]. Chi fallisce ha la nausea da risveglio e −2 alle prove del primo giro (da scrivere nella casella ±0), a meno che qualcuno lo assista con [[/prova medicina 15]].</li>
      <li>Chi interroga il monitor ottiene la lista dei ricambi. Con [[/prova tecnologia 10]] scopre anche che il reattore è stato fermato a mano.</li>
      <li>Chi osserva il filo di brina, con [[/prova cercare/individuare 15]], nota che viene dalla stiva e piega verso le persone.</li>
      </ul>
      <p>In fondo al corridoio un {{actor.drone}} incrostato di ghiaccio sta rivettando sempre lo stesso pannello. Lo si evita con [[/prova furtività 10]]; altrimenti è il primo scontro.</p>
  clock:
    name: Il tempo e il freddo
    text: |
      <p>Le batterie durano <strong>otto giri</strong> da un quarto d'ora. In un giro ogni personaggio va dove vuole e fa <strong>una</strong> cosa lunga: un Tiro Scorte, una riparazione, una medicazione, un lavoro al banco. Parlare non costa tempo; uno scontro, invece, prende l'azione del giro a chi vi partecipa e non l'ha ancora usata. Di' sempre ad alta voce a che giro siete.</p>
      <table>
      <thead><tr><th>Alla fine del giro</th><th>Che cosa accade</th></tr></thead>
      <tbody>
      <tr><td>1</td><td>L'interfono gracchia. È Sanna: «Tornate nelle capsule. Farà meno male.»</td></tr>
      <tr><td>2</td><td>Una {{actor.frost}} esce da una grata, vicino a chi è rimasto solo.</td></tr>
      <tr><td>3</td><td>Il riscaldamento cede. Da ora il <strong>freddo</strong> colpisce alla fine di ogni giro.</td></tr>
      <tr><td>4</td><td>La Brina invade l'Infermeria: dalle la condizione Gelo −1.</td></tr>
      <tr><td>5</td><td>Due Brine striscianti raggiungono la stanza più affollata.</td></tr>
      <tr><td>6</td><td>Sanna smette di rispondere. È Fuori combattimento, e la tessera è con lui.</td></tr>
      <tr><td>7</td><td>Si spengono le luci: −2 alle prove di chi non ha una torcia.</td></tr>
      <tr><td>8</td><td>Le batterie sono finite. Vai a {{page.ending}}.</td></tr>
      </tbody>
      </table>
      <h2>Tre regole per questa sera</h2>
      <p><strong>Il freddo</strong> infligge 1d4 danni, senza protezione. Ne è al riparo chi indossa una {{item.space-suit}}, e chiunque sia in una stanza dove si consuma una {{item.power-cell}}. Sono le stesse celle che servono al {{item.cutter}}.</p>
      <p><strong>Saccheggiare</strong>, nelle quattro aree che lo permettono, rende il doppio: raddoppia tu la quantità, prima di premere Dai. Ma con un 1 non si trova nulla e la stanza è danneggiata, con le conseguenze scritte in {{page.rooms}}.</p>
      <p><strong>Arrangiarsi.</strong> In officina, con [[/prova artigianato 15]], un oggetto adatto diventa un ricambio a scelta. Con un successo parziale ce ne vogliono due.</p>
  rooms:
    name: Le aree
    text: |
      <p>Chi cerca dice che cosa vuole: se è tra gli oggetti dell'area, o ci starebbe bene, lo trova. Alloggi, Officina e Stiva hanno anche una tabella, per chi fruga a caso. Un portello bloccato si apre con la tessera, con [[/prova tecnologia 15]] o con una cella e il cannello.</p>
      <h2>Sala criogenica</h2>
      <p>[[/scorte Sala criogenica]] · <strong>Refrigerante.</strong> Si comincia qui. Se viene danneggiata nessuno potrà tornare a dormire, e i diciannove giorni andranno fatti da svegli.</p>
      <h2>Infermeria</h2>
      <p>[[/scorte Infermeria]] · La stanza più generosa. Il {{item.defibrillator}} è anche un'ottima arma. Sul tavolo c'è un campione di ghiaccio: con [[/prova medicina 10]] si capisce che la Brina insegue il calore, ma una fiamma viva la spacca.</p>
      <h2>Alloggi</h2>
      <p>[[/scorte Alloggi]] · Sulla cuccetta di Sanna c'è una lettera mai spedita alla sorella, che vive a Porto Cerere. Chi gliene parla ha +4 per convincerlo.</p>
      <h2>Officina</h2>
      <p>[[/scorte Officina]] · <strong>Fusibili</strong>, meno del previsto: Tobia sa perché. Se viene danneggiata non ci si può più arrangiare.</p>
      <h2>Cambusa</h2>
      <p>[[/scorte Cambusa]] · <strong>Refrigerante</strong> e celle. Dietro il forno è nascosta una {{actor.frost}}: chi fallisce [[/prova cercare/individuare 15]] se la ritrova addosso. Se la stanza viene danneggiata, il gas della cella frigorifera infligge 1d6 danni ai presenti.</p>
      <h2>Armeria</h2>
      <p>[[/scorte Armeria]] · Il portello è bloccato, ma Nives conosce il codice. Il fucile l'ha preso Sanna.</p>
      <h2>Camera stagna</h2>
      <p>[[/scorte Camera stagna]] · Tute, razzi e <strong>fusibili</strong>. Un portello di carico la collega alla stiva. Se viene danneggiata, il portello esterno non si apre più.</p>
      <h2>Ponte di comando</h2>
      <p>[[/scorte Ponte di comando]] · <strong>Componenti elettronici.</strong> Il portello è bloccato, e dietro c'è il {{actor.captain}}, mezzo assiderato, con due cartucce. Cede a [[/prova persuadere 20]], che diventa [[/prova persuadere 10]] se gli si espone un piano contro il Cuore. Mentirgli è una prova contrapposta: Ingannare contro Cercare/Individuare. Spara solo a chi prova a togliergli la tessera; se viene curato, dà una mano.</p>
      <h2>Sala macchine</h2>
      <p>[[/scorte Sala macchine]] · È già <strong>danneggiata</strong>: prima di cercarvi o di montare i ricambi va riparata, con Ripara dalla scheda dell'area. Due Brine striscianti dormono sul reattore tiepido, e si svegliano al primo colpo di chiave.</p>
      <h2>Stiva</h2>
      <p>[[/scorte Stiva]] · Qui c'è tutto, ricambi compresi, ma l'{{actor.loader}} attacca chi fallisce [[/prova furtività 15]]. Lo ferma anche chi gli salta sulla schiena con [[/prova atletica-schivata 20]]. In fondo, tra i blocchi, pulsa il Cuore.</p>
  ending:
    name: Il finale
    text: |
      <h2>Il Cuore</h2>
      <p>Il {{actor.frost-heart}} scaglia schegge su chi gli si avvicina, e ogni due round genera una {{actor.frost}}. Quando muore, tutta la Brina si scioglie.</p>
      <ul>
      <li><strong>Bruciarlo.</strong> Cannello, razzi e {{item.charge}} ignorano la sua protezione: correggi il danno proposto prima di accettarlo.</li>
      <li><strong>Buttarlo fuori.</strong> Un {{item.flare}} o due celle in corto lo attirano nella camera stagna. Chi fa da esca ne esce con [[/prova atletica-schivata 15]], o resta dentro per un altro round di schegge. Poi serve la tessera per aprire il portello esterno.</li>
      </ul>
      <h2>La riaccensione</h2>
      <p>Con la sala macchine riparata e la tessera, montare i ricambi e avviare il reattore costa un'azione e [[/prova tecnologia 10]]. Ogni ricambio che manca alza la difficoltà di 3. Un successo parziale accende il reattore, ma la fiammata infligge 2d6 danni a chi è al quadro; un fallimento brucia un fusibile.</p>
      <h2>Come va a finire</h2>
      <ul>
      <li><strong>Reattore acceso, Cuore eliminato.</strong> La Baltimora ronza di nuovo. Resta da spiegare all'armatore perché quel carico non si può vendere.</li>
      <li><strong>Reattore acceso, Cuore a bordo.</strong> Sono vivi, e tra diciannove giorni attraccano. Chiedi a ciascuno che cosa dice alla radio del porto.</li>
      <li><strong>Batterie finite.</strong> Se la sala criogenica è intatta, ogni cella rimasta tiene in vita una capsula fino ai soccorsi. Conta le celle, e lascia che siano loro a scegliere.</li>
      </ul>
      <p>Prima di chiudere guardate la mappa: i dadi rimasti raccontano la serata.</p>
