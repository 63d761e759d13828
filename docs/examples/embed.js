const form = document.querySelector("form");
const output = document.querySelector("output");
const view = document.querySelector("reqlens-run");

async function analyse({ server, key, text }) {
  await import(`${server}/console/reqlens-run.js`);
  const response = await fetch(`${server}/v1/analyses?wait=0`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
    body: JSON.stringify({ text, save: false }),
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.detail);

  view.key = key;
  view.setAttribute("thread", body.thread_id);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  analyse(Object.fromEntries(new FormData(form))).catch((error) => {
    output.value = error.message;
  });
});

view.addEventListener("reqlens-change", ({ detail: run }) => {
  output.value = run.result?.verdict ?? run.status;
});
