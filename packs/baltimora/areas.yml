# Players can read a description, and not the notes. `finds` gives the quantity of one find, or changes to the item;
# `table` gives each result's weight. The spare parts lie only in rooms with a d4 and on the bridge: see docs/content.md.
cryo:
  name: Sala criogenica
  die: 4
  lootRule: "on"
  lootYield: 2
  description: Quattro capsule aperte, ancora tiepide. Nei loro circuiti resta un po' di refrigerante.
  finds: { coolant: 1, syringe: 1, power-cell: 1 }
  notes: >-
    <strong>Refrigerante.</strong> Si comincia qui. Se viene danneggiata nessuno potrà tornare a dormire.
corridor:
  name: Corridoio
  die: null
  description: Ventisette metri di grata e di luci d'emergenza. Da qui passa tutto ciò che si muove a bordo.
  finds: {}
  notes: Non ha scorte. Collega tutte le stanze, quindi prima o poi ci passa anche la {{actor.frost-hunter}}.
sickbay:
  name: Infermeria
  published: true
  die: 8
  modifiers: { medicine: 4 }
  description: Armadietti ben forniti e strumenti di emergenza, molti dei quali possono fare anche del male.
  finds: { medkit: 1, bandage: 2, syringe: 1, scalpel: 1, defibrillator: 1, oxygen: 1 }
  notes: >-
    La stanza più generosa. Il {{item.defibrillator}} è anche un'ottima arma. Sul tavolo c'è un campione di ghiaccio: con
    [[/prova medicina 15]] si capisce che la Brina insegue il calore, ma una fiamma viva la spacca.
quarters:
  name: Alloggi
  die: 6
  modifiers: { stealth: 2 }
  description: Cuccette sfatte e armadietti personali. Ognuno ha imbarcato qualcosa che non doveva.
  finds:
    flashlight: { supply: { die: 6, fullDie: 6, each: turn } }
    letter:
      name: Lettera mai spedita
      modifiers: { persuade: 4 }
      description: È del comandante, per la sorella che vive a Porto Cerere. Tienila equipaggiata quando gli parli.
    rations: 2
    bandage: 2
    baton: 1
  table: { rations: 2, bandage: 2, radio: 1, bullets: 1 }
  notes: >-
    <strong>Torce.</strong> Sulla cuccetta di Sanna c'è una {{item.letter}}: dalla a chi fruga per primo. Equipaggiata,
    aiuta a convincerlo.
workshop:
  name: Officina
  die: 4
  lootRule: "on"
  lootYield: 2
  modifiers: { craft: 4 }
  description: Il banco è in ordine, gli scaffali dei ricambi molto più vuoti di quanto dica l'inventario.
  finds: { fuse: 1, toolbox: 1, cutter: 1, nail-gun: 1, nails: 6, tape: 1 }
  table: { nails: 2, tape: 2, toolbox: 1, nail-gun: 1 }
  notes: >-
    <strong>Fusibili</strong>, meno del previsto: Tobia sa perché. È il posto migliore per costruire, finché qualcuno non
    la danneggia saccheggiando.
galley:
  name: Cambusa
  die: 4
  lootRule: "on"
  lootYield: 2
  description: Un tavolo, cinque tazze e una cella frigorifera che ormai è il posto più caldo della nave.
  finds: { coolant: 1, rations: 2, power-cell: 1, extinguisher: 1 }
  notes: >-
    <strong>Refrigerante</strong> e celle. Dietro il forno è nascosta una {{token.galley-frost}}: chi fallisce
    [[/prova cercare/individuare 15]] se la ritrova addosso. Se la stanza viene danneggiata, il gas della cella
    frigorifera lascia chi è dentro [[/pericolo 1d6 Senz'aria]].
armory:
  name: Armeria
  die: 4
  description: Poco più di uno sgabuzzino. Il posto del fucile è vuoto.
  finds: { bullets: 4, shells: 2, pistol: 1, vest: 1, riot-shield: 1 }
  notes: Il portello è bloccato, ma Nives conosce il codice. Il fucile l'ha preso Sanna.
airlock:
  name: Camera stagna
  die: 4
  lootRule: "on"
  lootYield: 2
  hazard: { formula: 1d4, protection: none, cause: Freddo }
  description: Due portelli, la dotazione di emergenza e la rastrelliera delle tute, con un gancio vuoto. Il freddo morde chiunque si fermi.
  finds:
    space-suit: { supply: { die: 6, fullDie: 6, each: turn } }
    fuse: 1
    oxygen: 1
    flare: 1
  notes: >-
    <strong>Tute</strong>, razzi e <strong>fusibili</strong>. Quando passa il tempo, il Freddo colpisce chi è qui
    senza tuta. Un portello di carico la collega alla stiva. Se viene danneggiata, il portello esterno non si apre più.
bridge:
  name: Ponte di comando
  published: true
  die: 6
  modifiers: { technology: 2 }
  description: Di attrezzatura ce n'è poca, ma le console sono piene di elettronica da smontare per farne altro.
  finds: { circuit: 2, radio: 1, flare-gun: 1 }
  notes: >-
    <strong>Componenti elettronici</strong>, per il quadro e per un {{recipe.tracker}}. Il portello è bloccato, e dietro
    c'è il {{actor.captain}}, mezzo assiderato, con due cartucce. Cede a [[/prova persuadere 20]], oppure a
    [[/prova persuadere 10]] se gli si espone un piano contro il Cuore. Mentirgli è un Bluff. Spara solo a chi prova a
    togliergli la tessera; se viene curato, dà una mano. Quando cede, apri la sua {{item.keycard}} e premi Dai a…
engines:
  name: Sala macchine
  die: 6
  damaged: true
  modifiers: { technology: 6 }
  description: Il reattore tace sotto un dito di ghiaccio. Qualcuno ha sfondato il quadro a colpi d'ascia.
  finds: { power-cell: 1, fire-axe: 1, extinguisher: 1, wrench: 1 }
  notes: >-
    È già <strong>danneggiata</strong>: va riparata, con Ripara dalla scheda dell'area, e solo allora aiuta chi riaccende
    il reattore. Due Brine striscianti dormono sul metallo tiepido, e si svegliano al primo colpo di chiave.
hold:
  name: Stiva
  die: 10
  conditions: [{ name: Gelo, shift: -1 }]
  hazard: { cause: Buio }
  modifiers: { "*": -2, stealth: 4 }
  description: Casse, attrezzi da miniera e blocchi di cometa, nel buio più fitto. Il gelo ha saldato i coperchi.
  finds: { scrap: 2, power-cell: 1, tape: 1, charge: 1, helmet: 1, crowbar: 1 }
  table: { power-cell: 3, scrap: 2, helmet: 1, crowbar: 1, flare: 2, charge: 1 }
  notes: >-
    <strong>Rottami</strong>, nastro e celle, ma nessun ricambio. Il Buio pesa su ogni prova di chi non ha una torcia accesa.
    L'{{actor.loader}} attacca chi fallisce [[/prova furtività 15]]; lo ferma anche chi gli salta sulla schiena con
    [[/prova atletica-schivata 20]]. In fondo, tra i blocchi, pulsa il Cuore, e lì accanto comincia la sua
    caccia la {{actor.frost-hunter}}.
