crew:
  irene:
    name: Irene Valdés
    health: 20
    characteristics: { strength: 0, agility: 2, toughness: 1, intellect: 3, insight: 3, charisma: 2 }
    grades: { medicine: 2, melee: 2, athletics: 2, search: 2, craft: 2, persuade: 2, will: 1 }
    equipped: [scalpel]
    carried: { medkit: 2, bandage: 2 }
    recipes: [medkit, cooling-loop, coolant]
    notes: >-
      Medica di bordo, all'ultimo viaggio prima di aprire un ambulatorio a Porto Cerere. Ha firmato lei l'idoneità del
      comandante, pur sapendo che non dormiva da settimane.
  tobia:
    name: Tobia Okonkwo
    health: 22
    characteristics: { strength: 3, agility: 0, toughness: 3, intellect: 3, insight: 1, charisma: 1 }
    grades: { technology: 3, craft: 3, melee: 2, endurance: 2, brawl: 1, search: 1 }
    equipped: [wrench, overalls]
    carried: { tape: 2, scrap: 2, power-cell: 2, circuit: 3 }
    recipes: [power-board, cooling-loop, reactor, tracker, fuse, coolant]
    notes: >-
      Motorista. Parla al reattore e giura che gli risponde. All'ultimo scalo ha rivenduto i fusibili di scorta: tanto
      non servono mai.
  nives:
    name: Nives Kaur
    health: 22
    characteristics: { strength: 2, agility: 3, toughness: 2, intellect: 1, insight: 2, charisma: 1 }
    grades: { ranged: 3, brawl: 2, athletics: 2, endurance: 1, search: 2, survival: 2 }
    equipped: [pistol, vest]
    carried: { bullets: 5 }
    recipes: [baton, charge]
    notes: >-
      Addetta alla sicurezza. In undici anni non ha mai sparato a nessuno, e ci tiene. Sua figlia la aspetta a Porto
      Cerere.
  elia:
    name: Elia Brandt
    health: 18
    characteristics: { strength: 1, agility: 3, toughness: 1, intellect: 2, insight: 1, charisma: 3 }
    grades: { athletics: 3, stealth: 2, deceive: 2, persuade: 2, technology: 1, melee: 2 }
    equipped: [crowbar]
    carried:
      flashlight: { supply: { die: 6, fullDie: 6, each: turn } }
      radio: 1
      flare: 1
    recipes: [tracker, power-board, reactor]
    notes: >-
      Pilota, al primo imbarco lungo. Ha scelto lui la cometa, perché era più vicina di quella in contratto, e non l'ha
      detto a nessuno.

others:
  captain:
    name: Comandante Sanna
    health: 16
    wounds: 7
    disposition: neutral
    characteristics: { strength: 1, agility: 1, toughness: 1, intellect: 2, insight: 3, charisma: 3 }
    grades: { ranged: 1, search: 1, persuade: 2, technology: 2, will: 3 }
    equipped: [shotgun]
    carried: { shells: 2, keycard: 1 }
    notes: >-
      Aurelio Sanna, trent'anni di rotte. Ha spento il reattore perché la Brina non arrivi in porto, ed è pronto a
      morirne. Vorrebbe tanto che qualcuno gli dimostrasse che ha torto.
  frost-hunter:
    name: Brina cacciatrice
    health: 20
    characteristics: { strength: 3, agility: 0, toughness: 2, insight: 2 }
    grades: { brawl: 2, search: 2 }
    equipped:
      - claws
      - item: space-suit
        name: Tuta squarciata
        supply: { die: null }
        shelters: [Buio, Freddo]
        description: Non tiene più l'aria. Dentro resta un velo di cristalli, che fanno luce e si mangiano il freddo.
    hunt:
      speed: 3
      omen: Passi lenti, di stivali magnetici. Ma nessuno dei vostri cammina così.
    notes: >-
      La tuta che manca dalla camera stagna, piena di Brina fino al casco. Sente ogni colpo che corre nello scafo, e va
      verso il più forte. È dura da abbattere ma lenta: chi scappa la semina, finché non fa altro rumore.

stash:
  name: Deposito di bordo
  notes: Quello che si lascia qui è di tutti, e chi costruisce lo usa senza doverlo prendere.

# Each text is due when the clock comes to its number. Links go in the Master's, since only the Master follows them.
clock:
  name: Batterie
  length: 8
  events:
    7:
      everyone: "L'interfono gracchia. È il comandante: «Tornate nelle capsule. Farà meno male.»"
    6:
      everyone: Qualcosa raschia nei condotti dell'aria, si ferma, e riparte.
      master: Una Brina strisciante esce da una grata, vicino a chi è rimasto solo.
    5:
      everyone: Il riscaldamento cede. Senza una tuta, il freddo entra nelle ossa.
      master: "[[/pericolo 1d4 Freddo]]"
    4:
      everyone: La brina corre sui muri, e sembra cercare proprio voi.
      master: "[[/pericolo 1d4 Freddo]] [[/stato Panico 1]]{Panico, per chi è solo}"
    3:
      master: Due Brine striscianti raggiungono la stanza più affollata. [[/pericolo 1d4 Freddo]]
    2:
      everyone: Si spengono le luci, una sezione dopo l'altra. Restano le torce.
      master: "[[/stato Al buio]] [[/pericolo 1d4 Freddo]]"
    1:
      everyone: Le ventole si fermano. Respira bene solo chi ha una tuta o una bombola.
      master: Se è ancora sul ponte, Sanna perde i sensi, e la tessera gli scivola di mano. [[/pericolo 1d6 Senz'aria]]
    0:
      everyone: L'ultima spia si spegne. Le batterie sono finite.
      master: Apri «Il finale», nel diario.
