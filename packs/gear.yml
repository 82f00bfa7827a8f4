# Players can read every entry, so none tells of an adventure. An adventure gives its own copy another name or text.
Nave:
  medkit:
    name: Kit medico
    consumable: true
    healing: 2d6 + 2
    check: { skill: medicine, difficulty: 15 }
    modifiers: { medicine: 2 }
    description: Suture, plasma e antidolorifici. Equipaggiato aiuta in Medicina; usato, cura e finisce.
  bandage:
    name: Bende
    quantity: 2
    consumable: true
    healing: 1d4
    description: Le sa mettere chiunque.
  syringe:
    name: Stimolante
    consumable: true
    healing: 1d6 + 2
    description: Rimette in piedi subito. Il conto arriva domani.
  flashlight:
    name: Torcia elettrica
    supply: { die: 8, fullDie: 8, each: turn }
    shelters: [Buio]
    modifiers: { search: 2, stealth: -2 }
    description: Fa vedere al buio, finché dura la batteria. Vale anche per chi guarda te.
  toolbox:
    name: Cassetta degli attrezzi
    modifiers: { technology: 2, craft: 1 }
    description: C'è tutto, tranne la chiave del dieci.
  scanner:
    name: Scanner portatile
    modifiers: { search: 2 }
    description: Legge calore e metalli attraverso una paratia. Il Master può concedere all'area la condizione Scanner +1.
  tape:
    name: Nastro telato
    consumable: true
    modifiers: { craft: 2 }
    description: Tiene insieme metà della flotta mercantile.
  radio:
    name: Ricetrasmittente
    description: Copre tutta la nave, con qualche fruscio.
  keycard:
    name: Tessera di comando
    description: Apre ogni portello e autorizza ogni manovra.
  rations:
    name: Razioni
    quantity: 2
    consumable: true
    healing: "2"
    description: Si scaldano da sole. L'etichetta dice «lasagne».
  oxygen:
    name: Bombola di ossigeno
    supply: { die: 6, fullDie: 6, each: turn }
    shelters: [Senz'aria]
    description: Con la maschera sul viso si respira ovunque, per un po'. Vicino al fuoco, è una gran fiammata.
  circuit:
    name: Componenti elettronici
    description: Schede, cavi e sensori, pronti a diventare qualcos'altro.
  fuse:
    name: Fusibile di potenza
    description: Grosso come una bottiglia. Non se ne trova mai uno quando serve.
  coolant:
    name: Refrigerante
    description: Una tanica da cinque litri. Senza, un reattore resta acceso per poco.
  power-cell:
    name: Cella energetica
    consumable: true
    description: Alimenta un attrezzo per un colpo, o una stufa per un quarto d'ora.
  bullets:
    name: Proiettili
    quantity: 4
    description: Per la pistola di servizio.
  nails:
    name: Chiodi
    quantity: 6
    description: Per la sparachiodi.
  shells:
    name: Cartucce
    quantity: 2
    description: Per il fucile a pompa.
  flare:
    name: Razzo di segnalazione
    consumable: true
    description: Brucia per un minuto, anche nel vuoto. Si accende a mano o si spara con la lanciarazzi.
  scrap:
    name: Rottami
    quantity: 2
    description: Lamiere, tubi e bulloni. Con un banco e un'idea diventano altro.
  tracker:
    name: Rilevatore di movimento
    tracker: { range: 12 }
    supply: { die: 6, fullDie: 6, each: use }
    modifiers: { search: 2 }
    description: Fa bip per tutto ciò che si muove, anche dietro una paratia. Più spesso, se si avvicina. La batteria è quella che è.
  power-board:
    name: Quadro di potenza
    description: Smista la corrente di un'intera nave.
  cooling-loop:
    name: Circuito di raffreddamento
    description: Tubi e valvole che tengono un motore alla sua temperatura.
  reactor:
    name: Reattore acceso
    description: Luce, calore e un ronzio che si smette presto di sentire.
  letter:
    name: Lettera
    description: Carta vera, scritta a mano. Nello spazio è una rarità.

Fantasy:
  potion:
    name: Pozione di guarigione
    consumable: true
    healing: 2d4 + 2
    description: Sa di ferro e di ciliegie.
  herbs:
    name: Erbe medicinali
    quantity: 3
    consumable: true
    healing: 1d6
    check: { skill: medicine, difficulty: 10 }
    description: Un impacco fa bene, se si sa quale foglia usare.
  bread:
    name: Provviste
    quantity: 3
    consumable: true
    description: Pane e formaggio per un giorno di cammino.
  rope:
    name: Corda
    modifiers: { survival: 1 }
    description: Quindici metri di canapa. Ne servirebbero sempre sedici.
  torch:
    name: Fiaccola
    supply: { die: 4, fullDie: 4, each: turn }
    shelters: [Buio, Freddo]
    modifiers: { search: 1, stealth: -2 }
    description: Luce, calore e fumo. Si spegne sempre prima del previsto.
  lantern:
    name: Lanterna
    supply: { die: 8, fullDie: 8, each: turn }
    shelters: [Buio]
    modifiers: { search: 1, stealth: -1 }
    description: Non scalda, ma l'olio dura molto più di una fiaccola.
  lockpicks:
    name: Grimaldelli
    modifiers: { craft: 2 }
    description: Per chi perde spesso le chiavi degli altri.
  alembic:
    name: Strumenti da alchimista
    modifiers: { alchemy: 2 }
    description: Ampolle, mortaio e bilancino, avvolti nella paglia.
  amulet:
    name: Amuleto del veggente
    modifiers: { insight: 1 }
    description: Aiuta ogni abilità che dipende dall'Intuito.
  dowsing-bowl:
    name: Ciotola del rabdomante
    tracker: { range: 12 }
    supply: { die: 6, fullDie: 6, each: use }
    modifiers: { search: 2 }
    description: Un ago gira in un dito d'acqua, che s'increspa verso tutto ciò che si muove. A ogni consulto se ne versa un po'.
  arrows:
    name: Frecce
    quantity: 12
    description: Per l'arco.
  bolts:
    name: Quadrelli
    quantity: 8
    description: Per la balestra.
  water:
    name: Acqua di fonte
    description: Attinta dove sgorga, prima che tocchi terra.
  mushroom:
    name: Fungo lunare
    description: Cresce al buio e fa un po' di luce da sé. Crudo è amaro, cotto è una medicina.
  antidote:
    name: Antidoto
    consumable: true
    healing: 1d6
    cures: sickened
    description: Amaro come il fiele. Un sorso toglie la febbre.
  resin:
    name: Resina
    description: Incolla, impermeabilizza e brucia anche sotto la pioggia.
  wood:
    name: Legna
    quantity: 2
    description: Rami dritti e ben stagionati.
