import { NONE } from "./json.js";
import { byName, record, variant, variants } from "./records.js";
import { flag, list, maybe, maybeText, number, optional, text, type Schema } from "./schemas.js";
import type { Maybe, Open, OtherKind, Sent } from "./values.js";

interface Labelled extends Sent {
  readonly title?: Maybe<string>;
  readonly description?: Maybe<string>;
}

interface EnumOption extends Sent {
  readonly const: string;
  readonly title: string;
  readonly description?: Maybe<string>;
}

interface StringField extends Labelled {
  readonly type: "string";
  readonly default?: Maybe<string>;
  readonly minLength?: Maybe<number>;
  readonly maxLength?: Maybe<number>;
  readonly pattern?: Maybe<string>;
  readonly format?: Maybe<Open<"email" | "uri" | "date" | "date-time">>;
  readonly enum?: Maybe<readonly string[]>;
  readonly oneOf?: Maybe<readonly EnumOption[]>;
}

interface NumberField<Type> extends Labelled {
  readonly type: Type;
  readonly default?: Maybe<number>;
  readonly minimum?: Maybe<number>;
  readonly maximum?: Maybe<number>;
}

interface BooleanField extends Labelled {
  readonly type: "boolean";
  readonly default?: Maybe<boolean>;
}

interface Items extends Sent {
  readonly type?: Open<"string"> | undefined;
  readonly enum?: Maybe<readonly string[]>;
  readonly anyOf?: Maybe<readonly EnumOption[]>;
}

interface ArrayField extends Labelled {
  readonly type: "array";
  readonly default?: Maybe<readonly string[]>;
  readonly minItems?: Maybe<number>;
  readonly maxItems?: Maybe<number>;
  readonly items: Items;
}

interface OtherField extends Labelled {
  readonly type: OtherKind;
}

/** One property of a form. Checking `type` narrows it. */
export type FormField =
  StringField | NumberField<"number"> | NumberField<"integer"> | BooleanField | ArrayField | OtherField;

/** An elicitation's `requestedSchema`. One without properties asks for approval, as of a plan in its `description`. */
export interface Form extends Labelled {
  readonly type: Open<"object">;
  readonly properties: Readonly<Record<string, FormField>>;
  readonly required?: Maybe<readonly string[]>;
}

/** What was entered in a form, by the names of its fields. `undefined` leaves a field out. */
export type FormValues = Readonly<Record<string, string | number | boolean | readonly string[] | undefined>>;

const labels = { title: maybeText, description: maybeText };
const bound = maybe(number);
const texts = maybe(list(text));
const options = maybe(
  list(record<EnumOption>({ ...labels, const: text, title: text }, { title: (sent) => sent["const"] })),
);
const numeric = { ...labels, default: bound, minimum: bound, maximum: bound };

const formField = variants<FormField>(
  {
    string: variant<StringField>({
      ...labels,
      default: maybeText,
      minLength: bound,
      maxLength: bound,
      pattern: maybeText,
      format: maybeText,
      enum: texts,
      oneOf: options,
    }),
    number: variant<NumberField<"number">>(numeric),
    integer: variant<NumberField<"integer">>(numeric),
    boolean: variant<BooleanField>({ ...labels, default: maybe(flag) }),
    array: variant<ArrayField>(
      {
        ...labels,
        default: texts,
        minItems: bound,
        maxItems: bound,
        items: record<Items>({ type: optional(text), enum: texts, anyOf: options }),
      },
      { items: () => ({}) },
    ),
  },
  variant<OtherField>(labels),
  "string",
);

export const form: Schema<Form> = record<Form>(
  { ...labels, type: text, properties: byName(formField), required: texts },
  { type: () => "object", properties: () => ({}) },
);

/** A form's field with what drawing it takes. Checking `type` narrows it. */
export type ListedField = FormField & {
  /** Its key in the values. */
  readonly name: string;
  readonly title: string;
  readonly required: boolean;
  /** Empty where the value is typed in. */
  readonly choices: readonly {
    readonly value: string;
    readonly name: string;
    readonly description: string | null;
  }[];
};

/** Ends the name of the field that takes typed text beside a question's choices. */
export const TYPED = "_custom";

function choicesOf(field: FormField): ListedField["choices"] {
  const [titled, plain] =
    field.type === "string"
      ? [field.oneOf, field.enum]
      : field.type === "array"
        ? [field.items.anyOf, field.items.enum]
        : [];
  return (
    titled?.map(({ const: value, title: name, description = null }) => ({ value, name, description })) ??
    plain?.map((value) => ({ value, name: value, description: null })) ??
    NONE
  );
}

/** The fields of an elicitation's form, in the order to draw them, with their choices in one shape. */
export function listFields(request: { readonly requestedSchema: Form | null }): readonly ListedField[] {
  const { properties = {}, required } = request.requestedSchema ?? {};
  const needed = new Set(required);
  // An object lists its numeric keys first, which would part a question from its typed text.
  const names = new Set(Object.keys(properties).flatMap((name) => [name, name + TYPED]));
  return [...names].flatMap((name) => {
    const field = Object.hasOwn(properties, name) ? properties[name] : undefined;
    if (!field) return [];
    return {
      ...field,
      name,
      title: field.title ?? name,
      required: needed.has(name),
      choices: choicesOf(field),
    };
  });
}
