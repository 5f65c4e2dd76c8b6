/** The club's name and its time zone. */
import { closeDialog, openDialog } from "../ui/dialog.js";
import { form } from "../ui/forms.js";
import { t } from "../ui/words.js";
import { draftField } from "./parts.js";

/** @param {Club} club */
export function open(club) {
  const draft = { name: club.view.name, zone: club.view.time_zone ?? "" };
  const submit = async () => {
    await club.act({ type: "edit_club", name: draft.name, time_zone: draft.zone.trim() || null });
    closeDialog();
  };
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const hint = t("It decides the date of a late game. This device is in {zone}.", {
    zone: timeZone,
  });
  openDialog(t("Name and time zone"), () =>
    form(
      t("Save"),
      submit,
      draftField(t("Name of the club"), draft, "name"),
      draftField(
        t("Time zone"),
        draft,
        "zone",
        { placeholder: "UTC", autocapitalize: "off" },
        hint,
      ),
    ),
  );
}
