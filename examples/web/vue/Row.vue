<script setup lang="ts">
import { textOf, type Store, type TimelineRow } from "@acp-fold/core";
import { useObservable } from "./use-observable.js";

const { store, sessionId, row } = defineProps<{ store: Store; sessionId: string; row: TimelineRow }>();
const item = useObservable(() => store.item$(sessionId, row));
</script>

<template>
  <li v-if="item && 'role' in item" :data-role="item.role">{{ textOf(item.content) }}</li>
  <li v-else-if="item && 'title' in item" :data-status="item.status">
    <span>{{ item.title }}</span>
    <small>{{ item.status }}</small>
  </li>
</template>
