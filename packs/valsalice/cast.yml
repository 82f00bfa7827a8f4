crew:
  lapo:
    name: Lapo
    health: 16
    characteristics: { strength: 0, agility: 2, toughness: 0, intellect: 3, insight: 2, charisma: 3 }
    grades: { alchemy: 3, ars: 2, deceive: 2, medicine: 2, will: 2, athletics: 1 }
    equipped: [dagger, fire-bolt, alembic]
    carried: { herbs: 1 }
    recipes: [antidote, potion, fire-flask]
    notes: >-
      Apprendista di Mastra Orsola. Ieri notte hai sbagliato un filtro, e per non farti scoprire l'hai versato nel pozzo.
      Nessuno lo sa. Se te lo chiedono, scegli Ingannare e poi Bluff, sia che tu menta sia che tu dica la verità.
  fosca:
    name: Fosca
    health: 20
    characteristics: { strength: 1, agility: 3, toughness: 1, intellect: 1, insight: 3, charisma: 1 }
    grades: { ranged: 3, survival: 3, search: 3, stealth: 1, athletics: 2, melee: 1 }
    equipped: [bow, dagger, leather]
    carried: { arrows: 12, torch: 1 }
    recipes: [torch, antidote]
    notes: >-
      Guardaboschi. Tuo fratello è tra i malati. Stamattina hai visto del fango del pozzo sulle scarpe di Lapo, e prima o
      poi glielo chiederai.
  berta:
    name: Berta
    health: 26
    characteristics: { strength: 4, agility: 0, toughness: 3, intellect: 2, insight: 1, charisma: 1 }
    grades: { melee: 3, endurance: 3, craft: 3, brawl: 2, persuade: 1, search: 1 }
    equipped: [mace, chainmail]
    carried: { rope: 1, bread: 2, wood: 2, resin: 1 }
    recipes: [dowsing-bowl, round-shield, bow]
    notes: >-
      Fabbra. Non bevi acqua dall'anno della grandine, ed è per questo che stai bene. Hai promesso alla madre di Lapo che
      non gli sarebbe mai successo niente.

others:
  orsola:
    name: Mastra Orsola
    health: 12
    wounds: 8
    disposition: friendly
    characteristics: { intellect: 4, insight: 4, charisma: 2 }
    grades: { alchemy: 5, medicine: 3, search: 3 }
    equipped: [staff]
    carried: { mushroom: 1 }
    notes: >-
      L'alchimista del paese, a letto con la febbre. Ha già capito tutto, e aspetta che Lapo glielo dica. Tiene un ultimo
      fungo lunare sotto il cuscino, e lo dà a chi le confessa la verità.

# The adversaries that hunt in this adventure.
hunts:
  wolf:
    speed: 3
    omen: I grilli tacciono tutti insieme. Poi un ringhio basso, molto vicino.

stash:
  name: Gerla comune
  notes: Quello che si lascia qui è di tutti, e chi costruisce lo usa senza doverlo prendere.

clock:
  name: L'alba
  length: 6
  events:
    5:
      everyone: Dalla locanda arriva un pianto. Si è ammalata anche la figlia dell'oste.
    4:
      everyone: Qualcuno in piazza grida che il pozzo è stato avvelenato, e che sa chi guardare.
      master: È il momento di far domande a Lapo.
    3:
      everyone: La luna tramonta, e un vento gelido spegne i lumi del paese. Restano fiaccole e lanterne.
      master: "[[/stato Al buio 2]]"
    2:
      everyone: Chi ieri ha bevuto al pozzo comincia a tremare.
      master: Berta no. [[/stato Nausea]]
    1:
      everyone: Il cielo schiarisce, e la febbre sale.
      master: "[[/pericolo 1d6 Febbre]]"
    0:
      everyone: È l'alba.
      master: Apri «Il finale», nel diario.
