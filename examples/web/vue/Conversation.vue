<script setup lang="ts">
import type { Store } from "@acp-fold/core";
import { keyOf, noteOf, WINDOW } from "../line.js";
import Row from "./Row.vue";
import { useObservable } from "./use-observable.js";

const { store, sessionId } = defineProps<{ store: Store; sessionId: string }>();
const exchanges = useObservable(() => store.conversation$(sessionId, WINDOW));
</script>

<template>
  <article v-for="exchange in exchanges" :key="exchange.key">
    <ol>
      <Row v-for="row in exchange.rows" :key="keyOf(row)" :store :sessionId :row />
    </ol>
    <footer>{{ noteOf(exchange) }}</footer>
  </article>
</template>
