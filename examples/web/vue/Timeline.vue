<script setup lang="ts">
import type { Store } from "@acp-fold/core";
import Row from "./Row.vue";
import { useObservable } from "./use-observable.js";

const { store, sessionId } = defineProps<{ store: Store; sessionId: string }>();
const rows = useObservable(() => store.timeline$(sessionId));
</script>

<template>
  <ol>
    <Row v-for="row in rows" :key="`${row.type}:${row.key}`" :store :sessionId :row />
  </ol>
</template>
