Nave:
  scalpel:
    name: Bisturi
    skill: melee
    damage: 1d4 + @characteristics.agility
    modifiers: { melee: 1 }
    description: Corto e affilatissimo. Conta più la mano ferma della forza.
  wrench:
    name: Chiave inglese
    skill: melee
    damage: 1d6 + @characteristics.strength
    modifiers: { craft: 1 }
    description: Mezzo metro d'acciaio. Quello che non svita, lo convince.
  crowbar:
    name: Piede di porco
    skill: melee
    damage: 1d6 + @characteristics.strength
    modifiers: { brawl: 1 }
    description: Apre casse e portelli, e in un corpo a corpo fa da leva.
  fire-axe:
    name: Ascia antincendio
    skill: melee
    damage: 1d10 + @characteristics.strength
    modifiers: { melee: -1 }
    description: Pensata per le paratie, che di solito non si scansano.
  extinguisher:
    name: Estintore
    skill: melee
    damage: 1d8 + @characteristics.strength
    modifiers: { melee: -2 }
    description: Pieno spegne un principio d'incendio. Vuoto pesa ancora nove chili.
  baton:
    name: Manganello elettrico
    skill: melee
    damage: 1d6 + 2
    modifiers: { melee: 1 }
    description: Telescopico, con una dinamo nell'impugnatura.
  defibrillator:
    name: Defibrillatore
    skill: melee
    damage: 2d6 + 1
    ammunition: Cella energetica
    description: Tolta la sicura, ferma tutto quello che dovrebbe far ripartire.
  cutter:
    name: Cannello da taglio
    skill: melee
    damage: 2d8
    ammunition: Cella energetica
    description: Una spanna di plasma. Taglia uno scafo e prosciuga una cella a ogni colpo.
  pistol:
    name: Pistola di servizio
    skill: ranged
    damage: 2d6
    ammunition: Proiettili
    modifiers: { ranged: 1 }
    description: Spara colpi frangibili, che non bucano lo scafo.
  nail-gun:
    name: Sparachiodi
    skill: ranged
    damage: 1d8
    ammunition: Chiodi
    description: Con un po' di nastro sulla sicura arriva in fondo al corridoio.
  shotgun:
    name: Fucile a pompa
    skill: ranged
    damage: 3d6
    ammunition: Cartucce
    description: Il regolamento ne prevede uno a bordo, sotto chiave.
  flare-gun:
    name: Pistola lanciarazzi
    skill: ranged
    damage: 2d8
    ammunition: Razzo di segnalazione
    modifiers: { ranged: -1 }
    description: Serve a farsi trovare. Al chiuso è una pessima idea, per tutti.
  charge:
    name: Carica da miniera
    skill: ranged
    damage: 4d6
    consumable: true
    modifiers: { ranged: -2 }
    description: Spacca la roccia. Si lancia una volta sola, e poi si corre.

Fantasy:
  knuckles:
    name: Tirapugni
    skill: brawl
    damage: 1d4 + @characteristics.strength
    modifiers: { brawl: 1 }
    description: Sta in una tasca e chiude molte discussioni.
  dagger:
    name: Pugnale
    skill: melee
    damage: 1d4 + @characteristics.agility
    modifiers: { melee: 1 }
    description: Taglia il pane, le corde e le borse altrui.
  sword:
    name: Spada
    skill: melee
    damage: 1d8 + @characteristics.strength
    modifiers: { melee: 1 }
    description: A una mano, ben bilanciata.
  battle-axe:
    name: Ascia da battaglia
    skill: melee
    damage: 1d12 + @characteristics.strength
    modifiers: { melee: -1 }
    description: Vuole due mani e molto spazio.
  mace:
    name: Mazza ferrata
    skill: melee
    damage: 2d4 + @characteristics.strength
    description: Non si affila e non si spunta.
  spear:
    name: Lancia
    skill: melee
    damage: 1d8 + @characteristics.strength
    modifiers: { athletics: 1 }
    description: Tiene il nemico a due passi, e lascia il tempo di scansarsi.
  staff:
    name: Bastone da mago
    skill: melee
    damage: 1d6
    modifiers: { ars: 1 }
    description: Il cristallo in cima mette a fuoco gli incantesimi. Il resto è un bastone.
  bow:
    name: Arco
    skill: ranged
    damage: 1d6 + @characteristics.agility
    ammunition: Frecce
    description: Di tasso, leggero e silenzioso.
  crossbow:
    name: Balestra
    skill: ranged
    damage: 2d6
    ammunition: Quadrelli
    modifiers: { ranged: 1 }
    description: Si impara in un pomeriggio, e i cavalieri la detestano.
  fire-flask:
    name: Fuoco alchemico
    skill: ranged
    damage: 3d6
    consumable: true
    description: Un'ampolla che prende fuoco appena si rompe.

Creature e macchine:
  claws:
    name: Artigli
    skill: brawl
    damage: 1d6
    description: Lasciano tre solchi paralleli.
  fangs:
    name: Zanne
    skill: brawl
    damage: 1d6 + @characteristics.strength
    description: Quando hanno preso, non mollano.
  clamp:
    name: Pinza idraulica
    skill: brawl
    damage: 2d6
    description: Solleva due tonnellate, e non distingue le casse dalle persone.
  club:
    name: Clava
    skill: melee
    damage: 1d10 + @characteristics.strength
    description: Fino a ieri era un albero.
  shards:
    name: Schegge
    skill: ranged
    damage: 1d8 + 1
    description: Una raffica di aghi di cristallo.
