name: La febbre di Valsalice
caption: Il pozzo è guasto, l'alchimista è a letto e l'antidoto va pronto prima dell'alba.
description: >-
  Una breve serata fantasy per due o tre giocatori, con il sistema di Sid: un laboratorio, un bosco, una bugia e una banda
  di goblin. Importarla di nuovo riporta all'inizio i personaggi, le aree e il conto alla rovescia.
cover: valsalice-cover
folders: { crew: Gente di Valsalice, areas: Luoghi di Valsalice, foes: PNG di Valsalice, tables: Valsalice }
pages:
  start:
    name: Prima di giocare
    text: |
      <p>Un'avventura di un'ora e mezza, tutta nostra. Mostra le prove, il bluff, il combattimento, la costruzione e la caccia.</p>
      <ol>
      <li>Se non l'hai ancora fatto, premi <strong>Inizia</strong>, sotto l'elenco dei diari: porta tutti sulla scena {{scene.deck}}, avvia il conto alla rovescia e toglie la pausa.</li>
      <li>Assegna i personaggi: {{actor.lapo}} (apprendista), {{actor.fosca}} (guardaboschi), {{actor.berta}} (fabbra). Lapo e Fosca devono andare a due giocatori diversi. Ognuno legga in silenzio le proprie Note.</li>
      <li>Leggi {{page.night}}. Poi, ogni volta che tutti hanno agito, premi <strong>Passa il tempo</strong>.</li>
      </ol>
      <p><strong>Importare di nuovo l'avventura riporta all'inizio i personaggi</strong>, con la loro Salute e il loro inventario, le aree e il conto alla rovescia. Fallo solo per ricominciare, e poi premi di nuovo Inizia.</p>
      <h2>Che cosa è successo</h2>
      <p>Lapo ha sbagliato un filtro e l'ha versato nel pozzo. Ora mezzo paese ha la febbre, compresa {{actor.orsola}}, l'unica che saprebbe curarla. Serve un {{recipe.antidote}}: le erbe crescono nel bosco, l'acqua pulita è alla fonte, e i funghi lunari sono nella grotta dei goblin.</p>
  night:
    name: La notte
    text: |
      <blockquote><p>Mastra Orsola vi ha fatti chiamare a mezzanotte. Scotta, e parla a occhi chiusi. «È l'acqua del pozzo. All'alba, per i più piccoli sarà tardi. La ricetta la sapete: quello che manca è di là dal ponte.» Poi apre un occhio, e lo tiene su Lapo un po' più del necessario.</p></blockquote>
      <p>Un giro è un'ora: ogni personaggio va dove vuole e fa <strong>una</strong> cosa lunga, cioè cercare, medicare o costruire. La linguetta Ricette dice che cosa manca, e con quali probabilità riesce il lavoro nel luogo in cui ci si trova. Gli ingredienti lasciati nella {{actor.stash}} valgono per tutti.</p>
      <h2>La bugia</h2>
      <p>Quando Fosca, o chiunque altro, chiede a Lapo se ne sa qualcosa, lascia fare ai giocatori. Lapo prende di mira chi ascolta, sceglie Ingannare e poi <strong>Bluff</strong>, e dice in segreto se mente. L'altro legge soltanto se qualcosa non torna.</p>
      <h2>Che cosa accadrà</h2>
      <p>Lo leggerai sul messaggio di ogni giro, e i testi per tutti li leggono anche i giocatori. Clicca un pericolo o uno stato, e conferma: chi ne è al riparo è già escluso.</p>
      <p>Dal Buio riparano una {{item.torch}} e una {{item.lantern}}, finché sono equipaggiate e il loro dado regge. Fosca ha una fiaccola, che dura poco; altre luci sono alla locanda.</p>
      {{events}}
  places:
    name: I luoghi
    text: |
      <p>Queste note sono anche sulla scheda di ogni area. I bonus dei luoghi entrano da soli nei tiri.</p>
      {{areas}}
  wolf:
    name: Il lupo
    text: |
      <p>Un {{actor.wolf}} affamato parte nascosto tra gli alberi, oltre la grotta. Cercare, costruire e attaccare fanno <strong>rumore</strong>, e saccheggiare ne fa il doppio. Quando passa il tempo, il lupo va verso chi ne ha fatto di più, anche fino in paese. Se nessuno ne ha fatto, resta dov'è.</p>
      <ul>
      <li>Sul messaggio del giro solo tu leggi dove va. Premi <strong>Muovi</strong>: se arriva vicino a qualcuno, tutti leggono il suo presagio.</li>
      <li>Quando raggiunge un personaggio, rivelalo dal messaggio. Resta a distanza con [[/prova sopravvivenza 15]] o davanti a una fiaccola accesa; altrimenti attacca.</li>
      </ul>
      <h2>La ciotola</h2>
      <p>Berta ha già quello che serve per una {{recipe.dowsing-bowl}}: è un buon modo di spendere la prima ora. Con <strong>Usa</strong> mostra a tutti distanza e direzione di ogni PNG in piedi, senza dire chi è, senza rumore e senza prendere il giro. Dal bosco rivela dov'è il lupo, e quanti sono i goblin.</p>
  goblins:
    name: I goblin
    text: |
      <p>Attorno al fuoco c'è una banda: ogni {{actor.goblin}} è nascosto finché non lo riveli. Dei funghi non sanno che farsene, ma se qualcuno li vuole devono valere molto.</p>
      <ul>
      <li><strong>Passare inosservati.</strong> Con [[/prova furtività 15]] si arriva ai funghi e si cerca in pace per un giro.</li>
      <li><strong>Ingannarli.</strong> Dire che sono i funghi a portare la febbre è un Bluff contro uno di loro. Se non sente puzza di bugia, scappano tutti.</li>
      <li><strong>Combattere.</strong> Seleziona i goblin, prendi di mira i personaggi e attacca una volta sola, dal token: ognuno colpisce il più vicino. Quando ne cadono un paio, gli altri fuggono.</li>
      </ul>
      <p>Per uno scontro più svelto accendi, nelle impostazioni, «I PNG si difendono da soli» e «I PNG subiscono subito il danno».</p>
  ending:
    name: Il finale
    text: |
      <p>L'antidoto è pronto quando qualcuno lo costruisce: apri {{actor.clock}} e premi Ferma. La qualità è scritta sul messaggio.</p>
      <ul>
      <li><strong>Buona o migliore.</strong> Basta per Orsola e per il pozzo. A mezzogiorno il paese è in piedi, e vuole sapere chi ringraziare.</li>
      <li><strong>Un successo parziale.</strong> Basta per i bambini, o per Orsola. Se scelgono lei, ne preparerà dell'altro, ma qualcuno non lo aspetterà.</li>
      <li><strong>È l'alba, e non è pronto.</strong> Le campane suonano a lungo. Chiedi a ciascuno a quale porta va a bussare.</li>
      </ul>
      <p>In ogni caso l'ultima scena è di Lapo. Orsola gli fa una sola domanda, e stavolta non si tira nessun dado.</p>
