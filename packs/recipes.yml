# A recipe has the key of the item that it makes. A failure spends one of the first ingredient, so that is the cheapest.
Nave:
  tracker:
    name: Rilevatore di movimento
    skill: craft
    difficulty: 15
    ingredients: { circuit: 3 }
    description: "Un sensore, uno schermo e un cicalino: tutto ciò che resta di una console."
  flashlight:
    name: Torcia elettrica
    skill: craft
    difficulty: 10
    ingredients: { circuit: 1, power-cell: 1 }
    description: Una spia del quadro, convinta a fare più luce del dovuto.
  medkit:
    name: Kit medico
    skill: medicine
    difficulty: 15
    ingredients: { bandage: 2, syringe: 1 }
    description: Dosi contate e garze già tagliate, per quando le mani tremano.
  baton:
    name: Manganello elettrico
    skill: craft
    difficulty: 15
    ingredients: { tape: 1, scrap: 1, power-cell: 1 }
    description: Il nastro va dalla parte che si tiene in mano.
  vest:
    name: Giubbotto balistico
    skill: craft
    difficulty: 15
    ingredients: { scrap: 3, tape: 1 }
    description: Lamiere sovrapposte come tegole. Non è a norma, ma ferma un chiodo.
  charge:
    name: Carica da miniera
    skill: technology
    difficulty: 20
    ingredients: { tape: 1, oxygen: 1, power-cell: 1 }
    description: Due cose che non dovrebbero mai stare vicine, legate strette.
  fuse:
    name: Fusibile di potenza
    skill: craft
    difficulty: 15
    ingredients: { scrap: 2 }
    description: Un ponticello di metallo, limato finché non è abbastanza debole.
  coolant:
    name: Refrigerante
    skill: technology
    difficulty: 15
    ingredients: { oxygen: 1, power-cell: 1 }
    description: Gas compresso e una pompa al contrario. Basterà per un po'.
  power-board:
    name: Quadro di potenza
    skill: craft
    difficulty: 10
    ingredients: { scrap: 1, fuse: 3, circuit: 2 }
    description: Tre fusibili in fila su una lamiera. Viene meglio al banco di un'officina.
  cooling-loop:
    name: Circuito di raffreddamento
    skill: craft
    difficulty: 10
    ingredients: { tape: 1, coolant: 3 }
    description: Ogni giunto va stretto due volte. Viene meglio al banco di un'officina.
  reactor:
    name: Riaccensione del reattore
    skill: technology
    difficulty: 20
    ingredients: { power-cell: 1, power-board: 1, cooling-loop: 1, keycard: 1 }
    description: Si fa in sala macchine. Un tentativo fallito brucia soltanto la cella.

Fantasy:
  potion:
    name: Pozione di guarigione
    skill: alchemy
    difficulty: null
    ingredients: { herbs: 2, water: 1 }
    description: Riesce sempre. Quanto bene, lo scopre chi la beve.
  antidote:
    name: Antidoto
    skill: alchemy
    difficulty: 20
    ingredients: { herbs: 1, mushroom: 2, water: 1 }
    description: Prima le erbe, poi i funghi, e mai far bollire.
  fire-flask:
    name: Fuoco alchemico
    skill: alchemy
    difficulty: 15
    ingredients: { resin: 2 }
    description: Si distilla all'aperto, e con i capelli legati.
  bow:
    name: Arco
    skill: craft
    difficulty: 15
    ingredients: { wood: 2, rope: 1 }
    description: Un ramo senza nodi e molta pazienza.
  torch:
    name: Fiaccola
    skill: survival
    difficulty: 5
    ingredients: { wood: 1, resin: 1 }
    description: Un bastone e una ditata di resina.
  dowsing-bowl:
    name: Ciotola del rabdomante
    skill: craft
    difficulty: 15
    ingredients: { wood: 2, resin: 1 }
    description: Si scava nel salice e si sigilla con la resina. Sull'orlo vanno dodici tacche, come le ore.
  round-shield:
    name: Scudo di legno
    skill: craft
    difficulty: 15
    ingredients: { wood: 3, rope: 1 }
    description: Due strati di assi, con le venature incrociate.
