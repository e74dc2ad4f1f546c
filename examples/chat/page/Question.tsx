import { listFields, type Elicitation, type FormValues, type ListedField } from "@acp-fold/core";
import { useState, type ReactNode } from "react";
import { permissions } from "./acp.js";
import { Link, Markdown } from "./Markdown.js";

const OUTCOMES = {
  accepted: "Answered",
  completed: "Answered",
  declined: "Declined",
  cancelled: "Not answered",
};

interface FieldProps {
  readonly field: ListedField;
  readonly value: FormValues[string];
  readonly onChange: (value: FormValues[string]) => void;
}

function Choices({ field, value, onChange }: FieldProps): ReactNode {
  const isMany = field.type === "array";
  const chosen = [value ?? []].flat().map(String);
  return (
    <fieldset>
      <legend>{field.title}</legend>
      {field.description && <p className="note">{field.description}</p>}
      {field.choices.map(({ value: one, name, description }) => (
        <label key={one}>
          <input
            type={isMany ? "checkbox" : "radio"}
            name={field.name}
            checked={chosen.includes(one)}
            onChange={({ target }) =>
              onChange(
                !isMany ? one : target.checked ? [...chosen, one] : chosen.filter((other) => other !== one),
              )
            }
          />
          {name} {description && <span className="note">{description}</span>}
        </label>
      ))}
    </fieldset>
  );
}

function Field({ field, value, onChange }: FieldProps): ReactNode {
  const isNumber = field.type === "number" || field.type === "integer";
  return (
    <label>
      {field.title}
      {field.type === "boolean" ? (
        <input type="checkbox" checked={value === true} onChange={({ target }) => onChange(target.checked)} />
      ) : (
        <input
          type={isNumber ? "number" : "text"}
          step="any"
          defaultValue={String(value ?? "")}
          onChange={({ target }) =>
            onChange(
              target.value === ""
                ? undefined
                : isNumber
                  ? target.valueAsNumber
                  : field.type === "array"
                    ? target.value.split(/\s*,\s*/)
                    : target.value,
            )
          }
        />
      )}
      {field.description && <span className="note">{field.description}</span>}
    </label>
  );
}

function defaultOf(field: ListedField): FormValues[string] {
  if (field.type === "boolean") return field.default ?? false;
  const hasDefault =
    field.type === "string" || field.type === "array" || field.type === "number" || field.type === "integer";
  return (hasDefault ? field.default : undefined) ?? undefined;
}

/** A form, a link to open or a plan to approve, whether ACP's own or a vendor's. */
export function Question({ request }: { readonly request: Elicitation }): ReactNode {
  const { status, message, url, requestedSchema } = request;
  const fields = listFields(request);
  const [values, setValues] = useState<FormValues>(() =>
    Object.fromEntries(fields.map((field) => [field.name, defaultOf(field)])),
  );
  const [problem, setProblem] = useState<string>();
  if (status !== "pending")
    return (
      <p className="note">
        {OUTCOMES[status]}: {message}
      </p>
    );

  function submit(): void {
    try {
      permissions.answer(request, values);
    } catch (error) {
      setProblem(error instanceof Error ? error.message : String(error));
    }
  }
  return (
    <form className="request" aria-label="Question" onSubmit={(event) => (event.preventDefault(), submit())}>
      <p>{message}</p>
      {url && (
        <p>
          <Link href={url}>{url}</Link>
        </p>
      )}
      {requestedSchema?.description && <Markdown text={requestedSchema.description} />}
      {fields.map((field) => {
        const Input = field.choices.length > 0 ? Choices : Field;
        return (
          <Input
            key={field.name}
            field={field}
            value={values[field.name]}
            onChange={(value) => setValues({ ...values, [field.name]: value })}
          />
        );
      })}
      {problem && (
        <p role="alert" className="problem">
          {problem}
        </p>
      )}
      <div className="actions">
        <button className="primary">{fields.length > 0 ? "Answer" : url ? "Continue" : "Approve"}</button>
        <button type="button" onClick={() => permissions.decline(request)}>
          Decline
        </button>
      </div>
    </form>
  );
}
