<script lang="ts">
  import type { ConversationRow, Store } from "@acp-fold/core";
  import { lineOf } from "../line.js";

  const { store, sessionId, row }: { store: Store; sessionId: string; row: ConversationRow } = $props();
  const item = $derived(store.item$(sessionId, row));
  const line = $derived(lineOf($item));
</script>

{#if line}
  <li data-role={line.role} data-status={line.status}><span>{line.text}</span><small>{line.status}</small></li>
{/if}
