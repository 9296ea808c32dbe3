// What every part of the page uses. Users' text enters the page only as text nodes and field values.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// The test set that this tab was opened on: the server refuses a request meant for another.
export const opened = {};

// Rejects with an Error that carries the reply's `status` and fields, if there was a reply.
export async function call(route, query, body) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const reply = await fetch(`api/${route}?${new URLSearchParams({ ...opened, ...query })}`, options).catch(() => {
    throw new Error("The server does not answer. Start misheard label again, and keep this tab open.");
  });
  if (reply.ok) return reply.headers.get("Content-Type") === "audio/wav" ? reply.blob() : reply.json();
  const fields = await reply.json().catch(() => ({ error: `The server failed (${reply.status}).` }));
  throw Object.assign(new Error(fields.error), fields, { status: reply.status });
}
