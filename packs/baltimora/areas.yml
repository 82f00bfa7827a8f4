# Players can read a description. `finds` gives the quantity of one find; `table` gives each result's weight.
bridge:
  name: Ponte di comando
  published: true
  die: 6
  description: Di attrezzatura ce n'è poca, ma le console sono piene di elettronica da smontare per farne altro.
  finds: { circuit: 1, radio: 1, scanner: 1, flare-gun: 1 }
sickbay:
  name: Infermeria
  published: true
  die: 8
  description: Armadietti ben forniti e strumenti di emergenza, molti dei quali possono fare anche del male.
  finds: { medkit: 1, bandage: 2, syringe: 1, scalpel: 1, defibrillator: 1, oxygen: 1 }
cryo:
  name: Sala criogenica
  die: 4
  lootRule: "on"
  description: Quattro capsule aperte, ancora tiepide. Nei loro circuiti resta un po' di refrigerante.
  finds: { coolant: 1, syringe: 1, power-cell: 1 }
quarters:
  name: Alloggi
  die: 6
  description: Cuccette sfatte e armadietti personali. Ognuno ha imbarcato qualcosa che non doveva.
  finds: { flashlight: 1, rations: 2, bandage: 2, baton: 1 }
  table: { rations: 2, flashlight: 1, bandage: 1, radio: 1, bullets: 1 }
workshop:
  name: Officina
  die: 4
  lootRule: "on"
  description: Il banco è in ordine, gli scaffali dei ricambi molto più vuoti di quanto dica l'inventario.
  finds: { fuse: 1, toolbox: 1, cutter: 1, nail-gun: 1, nails: 6, tape: 1 }
  table: { nails: 2, tape: 2, toolbox: 1, nail-gun: 1 }
engines:
  name: Sala macchine
  die: 6
  damaged: true
  description: Il reattore tace sotto un dito di ghiaccio. Qualcuno ha sfondato il quadro a colpi d'ascia.
  finds: { power-cell: 1, fire-axe: 1, extinguisher: 1, wrench: 1 }
hold:
  name: Stiva
  die: 10
  conditions: [{ name: Gelo, shift: -1 }]
  description: Casse, attrezzi da miniera e blocchi di cometa. C'è di tutto, per chi ha il coraggio di fermarsi.
  finds: { power-cell: 1, charge: 1, fuse: 1, coolant: 1, helmet: 1, crowbar: 1 }
  table: { power-cell: 3, rations: 2, helmet: 1, crowbar: 1, flare: 2, charge: 1 }
airlock:
  name: Camera stagna
  die: 4
  lootRule: "on"
  description: Due portelli, la rastrelliera delle tute e la dotazione di emergenza.
  finds: { space-suit: 1, oxygen: 1, flare: 1, fuse: 1 }
galley:
  name: Cambusa
  die: 4
  lootRule: "on"
  description: Un tavolo, cinque tazze e una cella frigorifera che ormai è il posto più caldo della nave.
  finds: { rations: 2, coolant: 1, power-cell: 1, extinguisher: 1 }
armory:
  name: Armeria
  die: 4
  description: Poco più di uno sgabuzzino. Il posto del fucile è vuoto.
  finds: { bullets: 4, shells: 2, pistol: 1, vest: 1, riot-shield: 1 }
