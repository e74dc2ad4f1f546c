<script setup lang="ts">
import type { TranscriptItem } from "@acp-fold/core";
import { computed } from "vue";
import { lineOf } from "../line.js";

const { item } = defineProps<{ item: TranscriptItem }>();
const line = computed(() => lineOf(item));
</script>

<template>
  <li>
    <p :data-role="line.role" :data-status="line.status">
      <span>{{ line.text }}</span>
      <small>{{ line.status }}</small>
    </p>
    <ol>
      <Row v-for="child in item.children" :key="child.key" :item="child" />
    </ol>
  </li>
</template>
