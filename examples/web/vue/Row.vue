<script setup lang="ts">
import type { ConversationRow, Store } from "@acp-fold/core";
import { computed } from "vue";
import { lineOf } from "../line.js";
import { useObservable } from "./use-observable.js";

const { store, sessionId, row } = defineProps<{ store: Store; sessionId: string; row: ConversationRow }>();
const item = useObservable(() => store.item$(sessionId, row));
const line = computed(() => lineOf(item.value));
</script>

<template>
  <li v-if="line" :data-role="line.role" :data-status="line.status">
    <span>{{ line.text }}</span>
    <small>{{ line.status }}</small>
  </li>
</template>
