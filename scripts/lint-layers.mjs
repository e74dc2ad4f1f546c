// An oxlint rule: in core, a folder imports code only from those before it in this list. Types may come from any.
import { dirname, relative, resolve, sep } from "node:path";

const LAYERS = `
  model state entities editing extensions views
  flows/tasks flows/terminals flows/calls flows/requests flows/messages flows/plans
  flows/sessions flows/connection flows/turns flows/history flows/replays flows
  snapshots reducer answers store assistant-ui
`
  .trim()
  .split(/\s+/);

const SOURCE = resolve(import.meta.dirname, "../packages/core/src");

/** What is in none of them, such as the agents and the entries, comes last. */
function layerOf(file) {
  const path = relative(SOURCE, file).replaceAll(sep, "/");
  const index = LAYERS.findIndex((folder) => path.startsWith(`${folder}/`));
  return index < 0 ? LAYERS.length : index;
}

const rule = {
  create(context) {
    const check = ({ source, importKind, exportKind }) => {
      if (!source?.value.startsWith(".") || importKind === "type" || exportKind === "type") return;
      const [own, other] = [context.filename, resolve(dirname(context.filename), source.value)].map(layerOf);
      if (other > own)
        context.report({
          node: source,
          message: `${LAYERS[own]}/ comes before ${LAYERS[other] ?? "that file"}. See docs/architecture.md.`,
        });
    };
    return { ImportDeclaration: check, ExportNamedDeclaration: check, ExportAllDeclaration: check };
  },
};

export default { meta: { name: "acp-fold" }, rules: { layers: rule } };
