import { type Fields, prompt } from "../../ui";
import { carriedDieName, type CreatureModel, requireMaster } from "../../data";
import { openPage, t } from "../../foundry";
import { presentAmong } from "./attendance";
import { endEvening, eveningCrew, runDownItems } from "./end-evening";
import { cardsInLog, comesAfter, currentEvening, eveningCards, lastEnding } from "./endings";

/** The experience that the dialog proposes for a first evening. Afterwards it proposes what was last given. */
const FIRST_EXPERIENCE = 1;

function proposedExperience(): number {
  if (hasJustEnded()) return 0;
  const last = eveningCards().find(({ id }) => id === lastEnding()?.card);
  return last?.experience ?? FIRST_EXPERIENCE;
}

function initialFields(): Fields {
  const ticks = Object.fromEntries(presentAmong(eveningCrew()).map(({ parent }) => [parent.uuid, "on"]));
  return { experience: String(proposedExperience()), ...ticks };
}

function woundedAmong(crew: CreatureModel[]): string[] {
  const wounded = crew.filter(({ health }) => health.value < health.max);
  return wounded.map(({ parent, health }) => `${parent.name} ${health.value}/${health.max}`);
}

function runDownAmong(crew: CreatureModel[]): string[] {
  return crew.flatMap((member) =>
    runDownItems(member).map(
      ({ parent, supply }) => `${parent.name} (${member.parent.name}, ${carriedDieName(supply.die)})`,
    ),
  );
}

/** Whether no card has been posted since the last evening ended, so that this one is most likely a mistake. */
function hasJustEnded(): boolean {
  const last = lastEnding();
  return !!last && !cardsInLog().some((card) => comesAfter(card, last));
}

/** Opens the dialog that ends the evening, and then shows its page. */
export function openEvening(): Promise<void> {
  requireMaster();
  const number = currentEvening();
  const isRepeat = hasJustEnded();
  return prompt({
    id: "evening",
    title: t("SID.Evening.end"),
    icon: "fa-solid fa-moon",
    template: "evening/dialog",
    initial: initialFields(),
    context(fields) {
      const crew = eveningCrew();
      return {
        watches: crew.map(({ parent }) => parent.uuid),
        number,
        isRepeat,
        crew: crew.map(({ parent: { uuid, name } }) => ({ uuid, name, isTicked: !!fields[uuid] })),
        wounded: woundedAmong(crew).join(" · "),
        runDown: runDownAmong(crew).join(" · "),
        button: t("SID.Evening.confirm"),
      };
    },
    async submit({ experience, health, dice, ...ticks }) {
      const absent = eveningCrew().flatMap(({ parent }) => (ticks[parent.uuid] ? [] : parent));
      const { page } = await endEvening({ experience, absent, recover: { health: !!health, dice: !!dice } }, number);
      await openPage(page);
    },
  });
}
