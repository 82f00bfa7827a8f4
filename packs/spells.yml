Nave:
  psychic-scream:
    name: Urlo psichico
    skill: ars
    damage: 1d6 + @characteristics.insight
    dodgeable: false
    description: Nessuno lo sente, tranne chi lo riceve.
  push:
    name: Spinta telecinetica
    skill: ars
    damage: 1d8
    dodgeable: true
    description: Scaglia contro il bersaglio tutto ciò che non è imbullonato.

Fantasy:
  fire-bolt:
    name: Dardo di fuoco
    skill: ars
    damage: 1d6 + @characteristics.intellect
    dodgeable: true
    modifiers: { ars: 1 }
    description: Il primo incantesimo che si impara, di solito a spese delle sopracciglia.
  ice-lance:
    name: Lancia di ghiaccio
    skill: ars
    damage: 1d8 + @characteristics.intellect
    dodgeable: true
    description: L'umidità dell'aria si stringe in una punta e parte.
  lightning:
    name: Folgore
    skill: ars
    damage: 3d6
    dodgeable: true
    modifiers: { ars: -2 }
    description: Facile da chiamare, difficile da indirizzare.
  mind-grip:
    name: Morsa mentale
    skill: ars
    damage: 2d4
    dodgeable: false
    description: Stringe i pensieri finché fanno male. Non c'è riparo che tenga.
  sleep:
    name: Sonno
    skill: ars
    damage: ""
    dodgeable: false
    status: asleep
    description: Non ferisce. Chi perde la prova contrapposta dorme finché qualcuno non lo scuote.
  light:
    name: Luce
    skill: ars
    damage: ""
    modifiers: { search: 1 }
    description: Con una prova Facile, una sfera luminosa segue l'incantatore per un'ora.
  heal:
    name: Guarigione
    skill: ars
    damage: ""
    healing: 1d8 + @characteristics.insight
    check: { skill: ars, difficulty: 15 }
    description: Chiude le ferite con un tocco. La cicatrice resta.
  ward:
    name: Barriera
    skill: ars
    damage: ""
    protection: { physical: 1, magic: 2 }
    description: Si alza con una prova Media. Tienila equipaggiata finché regge.
