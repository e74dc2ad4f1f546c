import {
  listFields,
  type Connection,
  type Elicitation,
  type FormValues,
  type ListedField,
  type PendingRequest,
  type Permission,
  type Picker,
  type Store,
} from "@acp-fold/core";
import { combineLatest } from "rxjs";
import { isBusy, type Chat } from "../client/chat.js";
import { element, keyedList, type View } from "./dom/elements.js";

const STATUSES = {
  connecting: "Connecting",
  ready: "Connected",
  auth_required: "Sign-in needed",
  closed: "Disconnected",
};

/** A failed request's error is in the state, and is drawn from there. */
function ignore(): void {}

/** A button that is `disabled` drops the focus, so one that has nothing to do only says that. */
function button(textContent: string, act: () => Promise<unknown> | void): HTMLButtonElement {
  const made = element("button", { textContent });
  // The second click of a double click could land on the next question's button.
  made.onclick = ({ detail }) => detail < 2 && made.ariaDisabled !== "true" && act()?.catch(ignore);
  return made;
}

export function mountStatus(target: Element, store: Store): void {
  store.connection$.subscribe(({ status, agent, error }: Connection) => {
    const parts = [status && STATUSES[status], agent?.title ?? agent?.name, error?.message];
    target.textContent = parts.filter(Boolean).join(" · ");
  });
}

/** Both buttons keep their places, so the second click of a double click cannot land on the other. */
export function mountActions(target: Element, store: Store, chat: Chat): void {
  const ask = button("Ask again", () => chat.prompt("And now?"));
  const cancel = button("Cancel", chat.cancel);
  const problem = element("span", { role: "alert" });
  target.append(ask, cancel, problem);
  combineLatest([
    store.connection$,
    store.session$(chat.sessionId),
    store.pendingPrompts$(chat.sessionId),
  ]).subscribe(([{ status }, session, prompts]) => {
    const isWorking = isBusy(session) || prompts.length > 0;
    ask.ariaDisabled = String(isWorking || status === "closed");
    cancel.ariaDisabled = String(!isWorking);
    problem.textContent = session?.error?.message ?? "";
  });
}

export function mountPickers(target: Element, store: Store, chat: Chat): void {
  function createPicker(first: Picker): View<Picker> {
    const [label, select] = [element("label", { textContent: `${first.name} ` }), element("select")];
    label.append(select);
    return {
      element: label,
      update(picker) {
        const { choices, pending, value } = picker;
        select.replaceChildren(...choices.map(({ name }) => new Option(name)));
        select.selectedIndex = choices.findIndex((choice) => choice.value === (pending ?? value));
        select.onchange = () => {
          const choice = choices[select.selectedIndex];
          if (choice) chat.pick(picker, choice.value).catch(ignore);
        };
      },
    };
  }
  store.pickers$(chat.sessionId).subscribe(keyedList(target, ({ id }) => id, createPicker));
}

/** A field's control, and the way to read what has been entered in it. */
function controlOf({ type, choices }: ListedField): [HTMLElement, () => FormValues[string]] {
  if (choices.length > 0) {
    const select = element("select", { multiple: type === "array" });
    select.append(...choices.map(({ name, value }) => new Option(name, value)));
    select.selectedIndex = -1;
    const chosen = (): string[] => Array.from(select.selectedOptions, ({ value }) => value);
    return [select, () => (select.multiple && chosen().length > 0 ? chosen() : chosen()[0])];
  }
  const input = element("input", { type: type === "boolean" ? "checkbox" : "text" });
  const typed = (): string | number =>
    type === "number" || type === "integer" ? Number(input.value) : input.value;
  return [input, () => (type === "boolean" ? input.checked : input.value === "" ? undefined : typed())];
}

function createForm(request: Elicitation, chat: Chat): View<unknown> {
  const { message, url, requestedSchema } = request;
  const form = element("p", {
    textContent: [message, url, requestedSchema?.description].filter(Boolean).join(" "),
  });
  const problem = element("span", { role: "alert" });
  const readers = listFields(request).map((field) => {
    const [control, read] = controlOf(field);
    form.appendChild(element("label", { textContent: `${field.title} ` })).append(control);
    return () => [field.name, read()] as const;
  });
  const answer = button("Answer", () => {
    try {
      chat.answer(request, Object.fromEntries(readers.map((read) => read())));
    } catch (error) {
      problem.textContent = error instanceof Error ? error.message : String(error);
    }
  });
  form.append(
    answer,
    button("Decline", () => void chat.decline(request)),
    problem,
  );
  return { element: form };
}

/** The questions come from the state too, so a request that ends elsewhere takes its buttons with it. */
export function mountQuestions(target: HTMLElement, store: Store, chat: Chat): void {
  function createPermission(request: Permission): View<unknown> {
    const { title, options } = request;
    const question = element("p", { textContent: `Allow ${title ?? "this"}?` });
    const answers = options.map(({ name, optionId }) =>
      button(name, () => void chat.select(request, optionId)),
    );
    question.append(
      ...answers,
      button("Dismiss", () => void chat.dismiss(request)),
    );
    return { element: question };
  }
  const draw = keyedList<PendingRequest>(
    target,
    ({ key }) => key,
    (request) => (request.type === "permission" ? createPermission(request) : createForm(request, chat)),
  );
  store.pendingRequests$.subscribe((requests) => {
    const hadFocus = target.contains(document.activeElement);
    draw(requests);
    // Not the next button, which a second press of Enter would answer unread.
    if (hadFocus && !target.contains(document.activeElement)) target.focus();
  });
}
