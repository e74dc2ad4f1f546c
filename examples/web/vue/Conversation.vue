<script setup lang="ts">
import type { Store } from "@acp-fold/core";
import { noteOf, WINDOW } from "../line.js";
import Row from "./Row.vue";
import { useObservable } from "./use-observable.js";

const { store, sessionId } = defineProps<{ store: Store; sessionId: string }>();
const exchanges = useObservable(() => store.transcript$(sessionId, WINDOW));
</script>

<template>
  <article v-for="exchange in exchanges" :key="exchange.key">
    <ol>
      <Row v-for="item in exchange.items" :key="item.key" :item />
    </ol>
    <footer>{{ noteOf(exchange) }}</footer>
  </article>
</template>
