Nave:
  drone:
    name: Drone di manutenzione
    health: 6
    characteristics: { agility: 3, insight: 2 }
    grades: { ranged: 1, athletics: 1, search: 2 }
    equipped: [nail-gun]
    carried: { nails: 6, power-cell: 1 }
    notes: Scambia le persone per falle da rivettare. Resta a distanza e, finiti i chiodi, torna alla base.
  loader:
    name: Automa di carico
    health: 22
    characteristics: { strength: 4, agility: -2, toughness: 3 }
    grades: { brawl: 1, endurance: 1 }
    equipped: [clamp, { item: vest, name: Carenatura, shelters: [Buio] }]
    carried: { power-cell: 2, fuse: 1 }
    notes: Lento e metodico, non esce mai dalla stiva. L'arresto di emergenza è sulla schiena.
  raider:
    name: Predone dei relitti
    health: 14
    characteristics: { strength: 2, agility: 2, toughness: 1, insight: 1, charisma: 1 }
    grades: { melee: 1, ranged: 2, athletics: 1, deceive: 2, technology: 1 }
    equipped: [pistol, crowbar, overalls]
    carried: { bullets: 5, oxygen: 1 }
    notes: Vuole il carico, non una sparatoria. A metà Salute propone di dividere.
  frost:
    name: Brina strisciante
    health: 8
    characteristics: { strength: 1, agility: 3, toughness: 1, insight: 1 }
    grades: { brawl: 3, stealth: 3 }
    equipped: [claws]
    notes: Un grumo di cristalli grande come un cane. Va sempre verso la cosa più calda della stanza.
  frost-heart:
    name: Cuore della Brina
    size: 2
    health: 36
    characteristics: { agility: 1, toughness: 2, insight: 3 }
    grades: { ranged: 4, endurance: 1, will: 2 }
    equipped: [shards, { item: vest, name: Crosta di ghiaccio, shelters: [Buio, Freddo] }]
    notes: Si sposta di un metro all'ora, se nulla lo attira. Una fiamma viva lo attira come nient'altro.

Fantasy:
  goblin:
    name: Goblin
    health: 7
    characteristics: { agility: 3, insight: 1, charisma: -1 }
    grades: { melee: 2, ranged: 1, athletics: 1, stealth: 3 }
    equipped: [dagger, bow]
    carried: { arrows: 5 }
    notes: Coraggioso finché i suoi sono il doppio degli altri.
  wolf:
    name: Lupo
    health: 10
    characteristics: { strength: 2, agility: 3, toughness: 1, insight: 2 }
    grades: { brawl: 2, athletics: 1, search: 3, survival: 3 }
    equipped: [fangs]
    notes: Caccia in branco e sceglie chi resta indietro. Teme il fuoco.
  bandit:
    name: Brigante
    health: 14
    characteristics: { strength: 2, agility: 2, toughness: 1, charisma: 1 }
    grades: { melee: 1, ranged: 1, athletics: 1, deceive: 2, stealth: 2 }
    equipped: [sword, crossbow, leather]
    carried: { bolts: 4, bread: 1 }
    notes: Chiede un pedaggio prima di sguainare. Spesso gli basta.
  skeleton:
    name: Scheletro
    health: 10
    characteristics: { strength: 2, agility: 1, toughness: 2 }
    grades: { melee: 2, endurance: 1, will: 4 }
    equipped: [spear, round-shield]
    notes: Obbedisce ancora all'ultimo ordine ricevuto. Non dorme e non tratta.
  warlock:
    name: Stregone
    health: 16
    characteristics: { agility: 1, intellect: 4, insight: 3, charisma: 2 }
    grades: { ars: 3, will: 3, alchemy: 3, deceive: 2 }
    equipped: [fire-bolt, mind-grip, sleep, staff, cloak]
    carried: { potion: 1 }
    notes: Addormenta il più grosso, brucia il più vicino e tiene d'occhio l'uscita.
  troll:
    name: Troll
    size: 2
    health: 45
    unarmed: 1d8
    characteristics: { strength: 5, agility: -1, toughness: 4, intellect: -2 }
    grades: { brawl: 2, melee: 1, endurance: 2 }
    equipped: [club, { item: leather, name: Pelle di pietra }]
    notes: Batterlo è difficile. Ingannarlo, molto meno.
