<script setup lang="ts">
import { ref, useTemplateRef } from 'vue';
import 'set-game';
import 'set-game/card';
import type {} from 'set-game/vue';

const game = useTemplateRef('game');
const columns = ref<3 | 4 | 5>(4);
const valid = ref<boolean>();
</script>

<template>
  <set-game
    ref="game"
    rows="3"
    :columns="columns"
    last-card="face-down"
    :modes="['relaxed', 'standard']"
    style="display: block; height: 560px"
    @set-game-claim="valid = $event.detail.valid"
  />
  <set-card card="2011" symbols="diamond" />
  <output>{{ valid }}</output>
  <button @click="columns = 5">Wider</button>
  <button @click="game?.reveal()">Help me</button>
</template>
