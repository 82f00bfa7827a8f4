laboratory:
  name: Laboratorio di Orsola
  die: 6
  modifiers: { alchemy: 4, medicine: 2 }
  description: Storte, mortai e un calderone sempre tiepido. Lo scaffale dei funghi è vuoto.
  finds: { herbs: 1, resin: 1, bandage: 2, potion: 1 }
  notes: >-
    Il posto giusto per l'antidoto. Con [[/prova cercare/individuare 15]] si nota un paiolo lavato in fretta, e che
    qualcuno ha grattato via un'etichetta scritta da Lapo.
inn:
  name: Locanda del Salice
  die: 8
  modifiers: { persuade: 2 }
  description: I malati sono stesi sulle panche. Chi è ancora in piedi ha paura, e parla volentieri.
  finds: { bread: 3, torch: 1, lantern: 1, rope: 1, arrows: 6 }
  notes: >-
    Con [[/prova persuadere 15]] l'oste ricorda una figura incappucciata al pozzo, ieri notte, e racconta che i goblin
    della grotta temono le malattie più delle spade.
square:
  name: Piazza del pozzo
  die: null
  reach: 3
  description: Il secchio è ancora appeso alla carrucola. Stanotte nessuno lo tocca.
  finds: {}
  notes: Non ha scorte, e l'acqua del pozzo non serve a nulla. Nel fango, [[/prova sopravvivenza 15]] trova impronte piccole.
wood:
  name: Bosco dei salici
  die: 8
  reach: 4
  access: free
  givesFinds: true
  modifiers: { survival: 2, stealth: 2, alchemy: -2 }
  description: Felci bagnate e rami bassi. Qui si raccoglie bene, e si distilla malissimo.
  finds: { herbs: 2, wood: 2, resin: 1 }
  table: { herbs: 3, wood: 2, resin: 1 }
  notes: >-
    <strong>Erbe.</strong> La ricerca è libera: chi cerca «erbe medicinali», o nulla in particolare, riceve da solo ciò
    che trova, e per gli altri nomi decidi tu. Chi è di fretta può preparare qui l'antidoto: la scheda gli mostra quanto
    ci perde.
spring:
  name: Fonte del lupo
  die: 4
  reach: 2
  modifiers: { medicine: 2 }
  description: Un filo d'acqua tra due pietre, l'unico che non passa dal pozzo.
  finds: { water: 1 }
  notes: >-
    <strong>Acqua di fonte.</strong> Sulla riva ci sono le orme del {{actor.wolf}}, che non è lontano: vedi
    {{page.wolf}}.
cave:
  name: Grotta dei goblin
  die: 4
  lootRule: "on"
  lootYield: 2
  repair: { skill: survival, difficulty: 15 }
  hazard: { cause: Buio }
  modifiers: { search: -2, ranged: -2, athletics: -2, stealth: 2 }
  description: Il fuoco illumina solo se stesso. In fondo, nel buio, i funghi fanno una luce azzurra.
  finds: { mushroom: 1, arrows: 6 }
  notes: >-
    <strong>Funghi lunari</strong>, e la banda che ci vive: vedi {{page.goblins}}. Il Buio pesa su chi non ha
    una fiaccola o una lanterna accesa, goblin compresi. Saccheggiare fa guadagnare tempo, ma con
    un 1 la fungaia è calpestata e non resta nulla. Allora un fungo è in tasca a un {{token.hoarder}}, e un altro ce l'ha
    {{actor.orsola}}.
