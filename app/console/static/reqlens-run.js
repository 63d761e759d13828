// <reqlens-run thread="…">: draws any run from its `ui`, keeps up with it, and posts what the user does.

/** @import { Action, RowAction } from "./ui-protocol.js" */
/** @import { Run } from "./run/following.js" */
/** @import { Component, Screen } from "./run/screen.js" */
import { Client, explain, isAbort, Problem } from "./lib/client.js";
import { fill, h } from "./lib/dom.js";
import { languageOf, tagOf } from "./lib/language.js";
import { say } from "./lib/messages.js";
import { button, loading, notice, offerText, reporting } from "./lib/widgets.js";
import { follow, isWorking } from "./run/following.js";
import { formDialog, reasonDialog } from "./run/forms.js";
import { layOut } from "./run/screen.js";

const DONE_MS = 2500;
const LONGEST_PRESS_MS = 800;

export class ReqlensRun extends HTMLElement {
  static observedAttributes = ["thread", "server"];

  /** An API key. It is no attribute, so that it stays out of the page's markup. @type {string | undefined} */
  key = /** @type {{key?: string}} */ (this).key;
  /** The run as it is shown. @type {Run | undefined} */
  run;

  #root = this.attachShadow({ mode: "open" });
  #alerts = h("div.alerts");
  #body = h("div");
  #announcer = h("p.unseen", { role: "status" });
  #done = h("p.done", { role: "status" });
  #frame = h("div.frame", { hidden: true }, this.#alerts, this.#body, this.#announcer, this.#done);
  #work = new AbortController();
  /** Drawing between the press and the release of a button would swallow its click. @type {Promise<unknown> | undefined} */
  #released;
  /** @type {Map<string, HTMLElement | undefined>} */
  #parts = new Map();
  /** @type {Screen["typed"] & {}} */
  #typed = new Map();

  constructor() {
    super();
    const reveal = () => this.#frame.removeAttribute("hidden");
    const href = new URL("styles/element.css", import.meta.url);
    fill(this.#root, h("link", { rel: "stylesheet", href, onload: reveal, onerror: reveal }), this.#frame);
    this.addEventListener("pointerdown", () => {
      this.#released = new Promise((resolve) => {
        this.addEventListener("click", resolve, { once: true });
        setTimeout(resolve, LONGEST_PRESS_MS);
      });
    });
  }

  connectedCallback() {
    this.#schedule();
  }

  disconnectedCallback() {
    this.#work.abort();
  }

  /**
   * @param {string} name
   * @param {string | null} _
   * @param {string | null} value
   */
  attributeChangedCallback(name, _, value) {
    if (name !== "thread" || value !== this.run?.thread_id) this.#schedule();
  }

  /** Loads the run again. */
  async refresh() {
    const thread_id = this.getAttribute("thread");
    if (!thread_id || !this.isConnected) return;
    const signal = this.#restart();
    if (thread_id !== this.run?.thread_id) fill(this.#body, loading(this.#language));
    fill(this.#alerts);
    try {
      this.#watch(
        await this.#client.call("get", "/v1/threads/{thread_id}", { path: { thread_id }, signal }),
        signal,
      );
    } catch (error) {
      this.#fail(error);
    }
  }

  get #client() {
    const [server, user] = ["server", "user"].map((name) => this.getAttribute(name) ?? undefined);
    return new Client({ server, user, key: this.key, language: this.#pageLanguage ?? this.run?.language });
  }

  /** A report is in its requirement's language, but a refusal is for whoever reads this page. */
  get #pageLanguage() {
    const tag = this.closest("[lang]")?.getAttribute("lang");
    return tag ? languageOf(tag) : undefined;
  }

  get #language() {
    return this.run?.language ?? this.#pageLanguage ?? "en";
  }

  /** Waits until the script that made the element has set all of its attributes and its key. */
  #schedule() {
    const signal = this.#restart();
    queueMicrotask(() => signal.aborted || this.refresh());
  }

  #restart() {
    this.#work.abort();
    this.#work = new AbortController();
    return this.#work.signal;
  }

  /**
   * @param {Run} run
   * @param {AbortSignal} signal
   */
  async #watch(run, signal) {
    this.#draw(run);
    try {
      for await (const newer of follow(this.#client, run, signal)) {
        await this.#released;
        signal.throwIfAborted();
        if (newer) this.#draw(newer);
        if (newer || !this.#alerts.firstChild) {
          fill(this.#alerts, !newer && notice("warning", say("reconnecting", {}, this.#language)));
        }
      }
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    if (isAbort(error)) return;
    const retry = button(say("retry", {}, this.#language), () => this.refresh());
    fill(this.#alerts, notice("danger", explain(error, this.#language), retry));
    if (this.getAttribute("thread") !== this.run?.thread_id) fill(this.#body);
    this.dispatchEvent(new CustomEvent("reqlens-error", { detail: error, bubbles: true }));
  }

  /** @param {Run} run */
  #draw(run) {
    const before = this.run;
    if (run.thread_id !== before?.thread_id) {
      this.#parts.clear();
      // A decision on a report leads to a child, which goes on from the same screen.
      if (run.parent_thread_id !== before?.thread_id) this.#typed.clear();
    }
    this.run = run;
    this.setAttribute("thread", run.thread_id);
    this.#frame.lang = tagOf(run.language);
    const focused = this.#root.activeElement;
    fill(this.#body, layOut(run.ui, this.#screen(run), this.#parts));
    if (focused instanceof HTMLElement) {
      const successor = focused.isConnected ? focused : this.#body.querySelector("div.lead");
      if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
    }
    if (before && run.ui.message !== before.ui.message) {
      this.#announcer.textContent = run.ui.message;
      if (focused && this.getBoundingClientRect().top < 0) this.scrollIntoView();
    }
    this.dispatchEvent(new CustomEvent("reqlens-change", { detail: run, bubbles: true }));
  }

  /**
   * @param {Run} run
   * @returns {Screen}
   */
  #screen({ language }) {
    /** @type {Screen} */
    const readable = {
      language,
      level: Number(this.getAttribute("heading-level")) || 2,
      attempt: (action) => reporting(this.#alerts, action, language),
      download: async (label, href) => {
        const text = await this.#client.download(href);
        if (text !== undefined) offerText(this.#frame, label, text, language);
      },
    };
    if (this.hasAttribute("readonly")) return readable;
    return {
      ...readable,
      typed: this.#typed,
      act: this.#act.bind(this),
      openForm: this.#openForm.bind(this),
      askWhy: (deed, decide) => reasonDialog(this.#frame, deed, decide, language),
    };
  }

  /**
   * @param {Component} component
   * @param {Action["payload"]} payload
   */
  async #act(component, payload) {
    const { type: componentType, id: componentId } = this.#successorOf(component, payload) ?? component;
    const thread_id = this.run?.thread_id ?? "";
    try {
      const run = await this.#client.call("post", "/v1/threads/{thread_id}/actions", {
        path: { thread_id },
        query: { wait: 0 },
        body: { action: { componentType, componentId, payload } },
      });
      if (component.type === "form") {
        this.#typed.delete(component.title);
        this.#parts.delete(JSON.stringify(component));
      }
      if (!this.isConnected || this.getAttribute("thread") !== thread_id) return;
      const asked = this.#openForms();
      this.#watch(run, this.#restart());
      if (run.thread_id === thread_id && !isWorking(run)) this.#acknowledge(asked);
    } catch (error) {
      if (!(error instanceof Problem && error.status === 409)) throw error;
      await this.refresh();
      // A dialog stays open with what was typed in it, and tells of the refusal itself.
      if (this.#frame.querySelector("dialog[open]")) throw error;
      fill(this.#alerts, notice("warning", explain(error, this.#language)));
    }
  }

  /**
   * A dialog outlives the screen that opened it. After a refusal, the user has been told of the change and
   * may send the same to the form or the button that is there now.
   * @param {Component} component
   * @param {Action["payload"]} payload
   */
  #successorOf(component, payload) {
    if (!this.#frame.querySelector("dialog[open]")) return undefined;
    return this.run?.ui.components.find((each) =>
      payload.type === "click"
        ? each.type === "action_buttons" && each.buttons.some(({ id }) => id === payload.actionId)
        : each.type === "form" && component.type === "form" && each.title === component.title,
    );
  }

  /** By title. */
  #openForms() {
    const parts = [...this.#body.querySelectorAll("section[data-type=form]")];
    return new Map(parts.map((part) => [part.firstChild?.textContent, part]));
  }

  /**
   * An action that leaves the run as it stands may change only something far down the page.
   * @param {Map<unknown, Element>} askedBefore
   */
  #acknowledge(askedBefore) {
    const [, next] = [...this.#openForms()].find(([title]) => !askedBefore.has(title)) ?? [];
    const control = next?.querySelector("input, select, textarea");
    if (control instanceof HTMLElement) return control.focus();
    this.#done.textContent = say("done", {}, this.#language);
    setTimeout(() => fill(this.#done), DONE_MS);
  }

  /** @param {RowAction} action */
  #openForm({ formId, values }) {
    const spec = this.run?.ui.components.find(({ id }) => id === formId);
    if (spec?.type !== "form") return;
    /** @param {Record<string, string>} formData */
    const submit = (formData) => this.#act(spec, { type: "submit", formData });
    formDialog(this.#frame, spec, submit, { given: values, language: this.#language });
  }
}

if (!customElements.get("reqlens-run")) customElements.define("reqlens-run", ReqlensRun);
