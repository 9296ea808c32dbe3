// A row's labels: {reference, slots, draft, channel, set_aside}. They are never changed, only replaced.
//
// In the page a slot also has a `key`, and may be half typed. One that has `wanted` holds the place of the slots that
// the server has yet to find in that text.

export const STATUS_NAMES = { empty: "to label", draft: "draft", done: "confirmed", aside: "set aside" };

export function newSlot(fields) {
  return { name: "", type: "digits", value: "", also: [], rest: "{}", ...fields, key: Math.random() };
}

export function fromFile(labels) {
  return { ...labels, slots: labels.slots.map(newSlot) };
}

export function isBlank({ name, value, also }) {
  return !(name.trim() || value.trim() || also.length);
}

// The slots that the server hears of, in order.
export function statedSlots(labels) {
  return labels.slots.filter((slot) => !isBlank(slot) && !slot.wanted);
}

export function forFile(labels) {
  const { reference, draft, channel, set_aside } = labels;
  const slots = statedSlots(labels).map(({ name, type, value, also, rest }) => {
    return { name: name.trim() || type, type, value: value.trim(), also, rest };
  });
  return { reference: reference && !reference.trim() ? null : reference, slots, draft, channel, set_aside };
}

export function areSame(one, other) {
  return JSON.stringify(forFile(one)) === JSON.stringify(forFile(other));
}

export function isEmpty(labels) {
  return forFile(labels).reference === null && !statedSlots(labels).length;
}

export function statusOf(labels) {
  return labels.set_aside ? "aside" : isEmpty(labels) ? "empty" : labels.draft ? "draft" : "done";
}

// Edited labels are a draft until confirmed, so that half a sentence is never taken for the truth.
export function edited(before, fields) {
  const after = { ...before, ...fields };
  return { ...after, draft: !isEmpty(after) };
}

export function splitValues(text) {
  return text.split(";").map((value) => value.trim()).filter(Boolean);
}
