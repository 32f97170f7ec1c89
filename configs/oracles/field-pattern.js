// A field's content always matches a pattern.
import { options, oracle, selector } from "rummage";

const { fields } = options({ fields: /** @type {{ field?: string, pattern?: string }[]} */ ([]) });
if (!fields.length) throw new Error(`it needs fields, as in: fields: [{ field: '"Total"', pattern: '\\d+' }]`);

const rules = fields.map(({ field, pattern }) => {
  if (!field || !pattern) throw new Error("each of its fields needs a field and a pattern");
  return { field: selector(field), pattern, whole: new RegExp(`^(?:${pattern})$`) };
});

oracle("field-pattern", ({ changed, action, fail }) => {
  if (!changed.all("textbox").length) return;
  for (const { field, pattern, whole } of rules) {
    for (const box of changed.all(field)) {
      // The app has not had its say on a field until the typing is over, and has had it if it marks the field as wrong.
      const typing = box.focused || action?.target?.id === box.id;
      if (box.role !== "textbox" || typing || box.invalid || !box.value || whole.test(box.value)) continue;
      fail(`${box} holds ${JSON.stringify(box.value)}, which does not match /${pattern}/`, box);
    }
  }
});
