# A role is written as an adventure's character is. Its `notes` are the line that a blank sheet shows about it.
# Each has both budgets spent, and the ingredients of its first recipe.
Nave:
  role-commander:
    name: Comandante
    health: 20
    characteristics: { strength: 1, agility: 2, toughness: 1, intellect: 2, insight: 2, charisma: 3 }
    grades: { persuade: 3, will: 2, ranged: 2, athletics: 1, search: 2, deceive: 1, technology: 1, craft: 1 }
    equipped: [pistol, overalls, flashlight]
    carried: { bullets: 6, radio: 1, oxygen: 1, circuit: 3 }
    recipes: [tracker, flashlight]
    notes: Decide quando nessuno vuole farlo, e convince gli altri che andrà bene.
  role-medic:
    name: Medico di bordo
    health: 18
    characteristics: { strength: 0, agility: 2, toughness: 1, intellect: 4, insight: 3, charisma: 1 }
    grades: { medicine: 4, search: 2, melee: 2, athletics: 2, will: 1, persuade: 1, craft: 1 }
    equipped: [scalpel, medkit, flashlight]
    carried: { bandage: 4, syringe: 1, oxygen: 1 }
    recipes: [medkit, flashlight]
    notes: Rimette in piedi chi cade, e capisce prima degli altri che cosa l'ha ferito.
  role-engineer:
    name: Motorista
    health: 22
    characteristics: { strength: 3, agility: 1, toughness: 2, intellect: 3, insight: 2, charisma: 0 }
    grades: { technology: 4, craft: 3, melee: 2, endurance: 2, search: 1, brawl: 1 }
    equipped: [wrench, overalls, toolbox, flashlight]
    carried: { tape: 2, scrap: 2, power-cell: 1, oxygen: 1 }
    recipes: [baton, tracker, flashlight, vest, charge]
    notes: Ripara quel che si rompe, e dai rottami tira fuori quel che manca.
  role-guard:
    name: Guardia
    health: 24
    characteristics: { strength: 2, agility: 3, toughness: 3, intellect: 1, insight: 2, charisma: 0 }
    grades: { ranged: 3, melee: 2, endurance: 2, athletics: 2, brawl: 1, search: 1, will: 1, craft: 1 }
    equipped: [shotgun, baton, vest, flashlight]
    carried: { shells: 4, tape: 1, scrap: 1, power-cell: 1, oxygen: 1 }
    recipes: [baton, vest]
    notes: Si mette tra l'equipaggio e la porta. Ha un fucile, e conta le cartucce.
  role-scavenger:
    name: Recuperante
    health: 20
    characteristics: { strength: 2, agility: 3, toughness: 1, intellect: 1, insight: 3, charisma: 1 }
    grades: { search: 3, stealth: 3, athletics: 2, melee: 2, craft: 2, survival: 1 }
    equipped: [crowbar, helmet, scanner]
    carried: { flashlight: 1, circuit: 3, scrap: 2, oxygen: 1 }
    recipes: [tracker, flashlight, baton]
    notes: Vive di relitti. Sa dove frugare, e come andarsene senza farsi sentire.

Fantasy:
  role-warrior:
    name: Guerriero
    health: 26
    characteristics: { strength: 4, agility: 1, toughness: 3, intellect: 1, insight: 1, charisma: 1 }
    grades: { melee: 3, endurance: 3, brawl: 2, craft: 2, athletics: 1, search: 1, will: 1 }
    equipped: [sword, chainmail, round-shield]
    carried: { torch: 1, wood: 3, rope: 1, bread: 2 }
    recipes: [round-shield, torch]
    notes: Sta davanti a tutti, con spada e scudo, e regge i colpi destinati agli altri.
  role-ranger:
    name: Ramingo
    health: 20
    characteristics: { strength: 1, agility: 3, toughness: 2, intellect: 1, insight: 3, charisma: 1 }
    grades: { ranged: 3, survival: 3, search: 2, athletics: 2, stealth: 1, melee: 1, craft: 1 }
    equipped: [bow, dagger, leather]
    carried: { arrows: 12, torch: 1, wood: 1, resin: 1, rope: 1 }
    recipes: [torch, bow, dowsing-bowl]
    notes: Legge le tracce, trova da vivere ovunque e colpisce da lontano.
  role-mage:
    name: Mago
    health: 16
    characteristics: { strength: 0, agility: 2, toughness: 1, intellect: 4, insight: 3, charisma: 1 }
    grades: { ars: 4, will: 3, alchemy: 3, search: 2, athletics: 1 }
    equipped: [fire-bolt, sleep, staff, cloak, alembic]
    carried: { torch: 1, resin: 2 }
    recipes: [fire-flask, potion]
    notes: Scaglia fuoco e fa cadere nel sonno. Meglio che nessuno gli arrivi vicino.
  role-healer:
    name: Guaritore
    health: 20
    characteristics: { strength: 1, agility: 0, toughness: 2, intellect: 3, insight: 3, charisma: 2 }
    grades: { medicine: 3, ars: 3, alchemy: 2, will: 1, melee: 2, endurance: 1, search: 1 }
    equipped: [mace, heal, leather, alembic]
    carried: { torch: 1, herbs: 3, water: 1, potion: 1 }
    recipes: [potion, antidote]
    notes: Chiude le ferite con erbe e preghiere, e se serve le apre con la mazza.
  role-rogue:
    name: Ladro
    health: 18
    characteristics: { strength: 1, agility: 4, toughness: 0, intellect: 2, insight: 2, charisma: 2 }
    grades: { stealth: 3, melee: 3, search: 2, deceive: 2, athletics: 1, ranged: 1, craft: 1 }
    equipped: [dagger, crossbow, leather, lockpicks]
    carried: { bolts: 8, torch: 1, wood: 1, resin: 1, rope: 1 }
    recipes: [torch, fire-flask]
    notes: Apre serrature, fruga dove non dovrebbe e ha sempre una bugia pronta.
