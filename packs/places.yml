# `names` are the other names by which a pasted list can mean a place. `finds` gives the quantity of one find.
Nave:
  bridge:
    name: Ponte di comando
    names: [plancia, ponte di volo, cabina di pilotaggio, sala comandi, sala controllo, bridge]
    die: 6
    modifiers: { technology: 2 }
    finds: { circuit: 1, radio: 1, scanner: 1 }
    description: Console, schermi e poltrone con le cinture. Poca attrezzatura, molta elettronica.
  sickbay:
    name: Infermeria
    names: [ambulatorio, ospedale, sala operatoria, pronto soccorso, sickbay, medbay]
    die: 8
    modifiers: { medicine: 4 }
    finds: { medkit: 1, bandage: 2, syringe: 1, scalpel: 1, defibrillator: 1 }
    description: Due lettini, una lampada che non perdona e armadietti etichettati.
  workshop:
    name: Officina
    names: [manutenzione, hangar, workshop]
    die: 8
    modifiers: { craft: 4 }
    finds: { toolbox: 1, tape: 1, scrap: 2, wrench: 1, cutter: 1 }
    description: Un banco con la morsa, e la sagoma di ogni attrezzo dipinta sul muro.
  engines:
    name: Sala macchine
    names: [motori, reattore, sala motori, engine room]
    die: 6
    modifiers: { technology: 2, search: -2 }
    finds: { power-cell: 1, fuse: 1, coolant: 1, extinguisher: 1 }
    description: Passerelle strette, aria calda e un rumore che copre ogni altro.
  hold:
    name: Stiva
    names: [magazzino, carico, ripostiglio, cargo]
    die: 10
    modifiers: { stealth: 2 }
    finds: { scrap: 2, rations: 2, crowbar: 1, helmet: 1, flare: 1 }
    description: Casse fino al soffitto. La bolla di carico ne descrive circa la metà.
  galley:
    name: Cambusa
    names: [mensa, cucina, dispensa, galley]
    die: 6
    modifiers: { persuade: 1 }
    finds: { rations: 2, coolant: 1, extinguisher: 1 }
    description: L'unico posto a bordo dove ci si siede tutti insieme.
  armory:
    name: Armeria
    names: [santabarbara, sicurezza, armory]
    die: 4
    modifiers: { craft: 1 }
    finds: { bullets: 4, shells: 2, pistol: 1, vest: 1, baton: 1 }
    description: Una rastrelliera, un registro delle firme e poco spazio per girarsi.
  quarters:
    name: Alloggi
    names: [cabina, cuccette, dormitorio, quarters]
    die: 6
    modifiers: { stealth: 1 }
    finds: { flashlight: 1, rations: 1, bandage: 1, overalls: 1 }
    description: Cuccette, fotografie e armadietti chiusi alla buona.
  airlock:
    name: Camera stagna
    names: [camera di compensazione, camera di decompressione, portello, attracco, airlock]
    die: 4
    modifiers: { athletics: -2 }
    finds: { space-suit: 1, oxygen: 1, flare: 1 }
    description: Due portelli, e in mezzo appena il posto per vestirsi.
  lab:
    name: Laboratorio di bordo
    names: [laboratorio, laboratorio scientifico, sala analisi, lab]
    die: 6
    modifiers: { medicine: 2, technology: 2 }
    finds: { scanner: 1, syringe: 1, circuit: 1 }
    description: Cappe, centrifughe e un frigorifero con scritto «non è cibo».
  greenhouse:
    name: Serra
    names: [idroponica, orto, greenhouse]
    die: 8
    modifiers: { survival: 2, stealth: 2 }
    finds: { rations: 2, oxygen: 1, herbs: 1 }
    description: Vasche in fila sotto una luce viola. L'aria sa di terra.
  cryo:
    name: Sala criogenica
    names: [criogenia, ipersonno, capsule, stasi]
    die: 4
    modifiers: { medicine: 1 }
    finds: { coolant: 1, syringe: 1, power-cell: 1 }
    description: Capsule disposte a raggiera, e brina sui vetri.

Fantasy:
  laboratory:
    name: Laboratorio dell'alchimista
    names: [laboratorio, alchimista, spezieria, erboristeria, laboratory]
    die: 6
    modifiers: { alchemy: 4 }
    finds: { alembic: 1, herbs: 2, water: 1, resin: 1, potion: 1 }
    description: Storte, mortai e barattoli con l'etichetta girata verso il muro.
  wood:
    name: Bosco
    names: [foresta, selva, radura, pineta, forest]
    die: 10
    modifiers: { survival: 2, stealth: 2, alchemy: -2 }
    finds: { wood: 2, herbs: 2, resin: 1 }
    description: Felci alte, sentieri di animali e nessun tavolo su cui lavorare.
  forge:
    name: Fucina
    names: [forgia, fabbro, smithy]
    die: 6
    modifiers: { craft: 4 }
    finds: { dagger: 1, mace: 1, bolts: 4, wood: 2 }
    description: Il mantice, l'incudine e una tinozza che sfrigola.
  inn:
    name: Locanda
    names: [taverna, osteria, bettola, tavern, inn]
    die: 8
    modifiers: { persuade: 2 }
    finds: { bread: 3, torch: 1, rope: 1 }
    description: Panche lunghe, un camino acceso e gente che ha voglia di parlare.
  temple:
    name: Tempio
    names: [santuario, cappella, chiesa, temple]
    die: 4
    modifiers: { medicine: 2, will: 2 }
    finds: { water: 1, herbs: 2, bandage: 2, amulet: 1 }
    description: Fresco anche d'estate. Qualcuno tiene accese le lampade.
  library:
    name: Biblioteca
    names: [archivio, scriptorium, studio, library]
    die: 4
    modifiers: { intellect: 2 }
    finds: { lantern: 1, amulet: 1, staff: 1 }
    description: Scaffali fino alle travi, e un catalogo che nessuno ha finito.
  market:
    name: Mercato
    names: [bazar, emporio, bottega, fiera, market]
    die: 12
    modifiers: { deceive: 2, search: -2 }
    finds: { bread: 3, rope: 1, lockpicks: 1, leather: 1, arrows: 6 }
    description: Tende, grida e odore di fritto. C'è tutto, basta trovarlo.
  cave:
    name: Caverna
    names: [grotta, miniera, tana, cave]
    die: 4
    hazard: { cause: Buio }
    modifiers: { search: -2, stealth: 2 }
    finds: { mushroom: 1, water: 1 }
    description: Gocciola dappertutto, e il fondo non si vede.
  crypt:
    name: Cripta
    names: [tomba, catacombe, ossario, cimitero, crypt]
    die: 4
    modifiers: { will: -2 }
    finds: { sword: 1, amulet: 1, torch: 1 }
    description: Loculi su tre file. Non tutti sono chiusi.
  camp:
    name: Accampamento
    names: [bivacco, campo, camp]
    die: 6
    modifiers: { survival: 2 }
    finds: { bread: 2, wood: 2, rope: 1, arrows: 6 }
    description: Tende basse attorno a un cerchio di pietre ancora calde.
  swamp:
    name: Palude
    names: [acquitrino, stagno, torbiera, swamp]
    die: 6
    modifiers: { athletics: -2, medicine: -2 }
    finds: { herbs: 3, mushroom: 1 }
    description: L'acqua arriva al ginocchio, quando va bene.
  guardhouse:
    name: Corpo di guardia
    names: [caserma, guardiola, torre di guardia, barracks]
    die: 6
    modifiers: { search: 2 }
    finds: { spear: 1, crossbow: 1, bolts: 8, round-shield: 1, chainmail: 1 }
    description: Brande, una rastrelliera e una partita a dadi lasciata a metà.
