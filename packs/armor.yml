Nave:
  overalls:
    name: Tuta da lavoro
    protection: { physical: 1, magic: 0 }
    modifiers: { endurance: 1 }
    description: Tela ignifuga, rinforzata su gomiti e ginocchia.
  helmet:
    name: Casco da stiva
    protection: { physical: 1, magic: 0 }
    modifiers: { endurance: 1 }
    description: Ogni ammaccatura è un bernoccolo risparmiato.
  vest:
    name: Giubbotto balistico
    protection: { physical: 2, magic: 0 }
    modifiers: { endurance: 2 }
    description: Piastre di ceramica, davanti e dietro.
  space-suit:
    name: Tuta spaziale
    protection: { physical: 2, magic: 2 }
    supply: { die: 8, fullDie: 8, each: turn }
    shelters: [Senz'aria, Freddo]
    modifiers: { endurance: 2, agility: -2 }
    description: Ripara dal vuoto e dal gelo, finché dura la carica. Dentro, ci si muove come sott'acqua.
  riot-shield:
    name: Scudo antisommossa
    protection: { physical: 1, magic: 0 }
    modifiers: { endurance: 3, ranged: -2 }
    description: Chiude mezzo corridoio, ma occupa un braccio.

Fantasy:
  leather:
    name: Armatura di cuoio
    protection: { physical: 1, magic: 1 }
    modifiers: { endurance: 1 }
    description: Cuoio bollito, che non intralcia e non fa rumore.
  chainmail:
    name: Cotta di maglia
    protection: { physical: 3, magic: 1 }
    modifiers: { endurance: 2, stealth: -2 }
    description: Ventimila anelli, e tintinnano tutti.
  plate:
    name: Armatura di piastre
    protection: { physical: 4, magic: 2 }
    modifiers: { endurance: 3, athletics: -2, stealth: -4 }
    description: Chi la porta non schiva. Aspetta.
  cloak:
    name: Mantello runico
    protection: { physical: 0, magic: 3 }
    modifiers: { endurance: 1, will: 1 }
    description: Le rune sull'orlo si scaldano quando arriva un incantesimo.
  round-shield:
    name: Scudo di legno
    protection: { physical: 1, magic: 0 }
    modifiers: { endurance: 2 }
    description: Assi di tiglio e un umbone di ferro.
  kite-shield:
    name: Scudo da cavaliere
    protection: { physical: 2, magic: 1 }
    modifiers: { endurance: 3, athletics: -1 }
    description: Copre dal mento al ginocchio, e dice a tutti da che parte stai.
