<script lang="ts">
  import type { TranscriptItem } from "@acp-fold/core";
  import { lineOf } from "../line.js";
  import Row from "./Row.svelte";

  const { item }: { item: TranscriptItem } = $props();
  const line = $derived(lineOf(item));
</script>

<li>
  <p data-role={line.role} data-status={line.status}><span>{line.text}</span><small>{line.status}</small></p>
  <ol>
    {#each item.children as child (child.key)}
      <Row item={child} />
    {/each}
  </ol>
</li>
