// Written by scripts/embed-content.mjs from content-*.json. Edit those.
// clang-format off
#pragma once

#include "hexmarch/cards/content_types.hpp"
#include "hexmarch/expansions/word.hpp"

namespace hexmarch::cards {

inline constexpr int newest_content = 1;

inline std::vector<Content> make_all_content() {
  std::vector<Content> all;
  all.push_back({.cards = {
    {.id = Word{"fire-attack"}, .reach = Word{"range"}, .shape = Word{"ball"}, .element = Word{"fire"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"strike"}, .amount = 4, .turns = 3, .later = 2},
    }},
    {.id = Word{"wildfire"}, .reach = Word{"close"}, .shape = Word{"zone"}, .element = Word{"fire"}, .alignment = Word{"evil"}, .effects = {
      {.kind = Word{"strike"}, .amount = 1, .turns = 2},
    }},
    {.id = Word{"flame-lance"}, .reach = Word{"close"}, .shape = Word{"ray"}, .element = Word{"fire"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"strike"}, .amount = 3},
    }},
    {.id = Word{"wall-of-fire"}, .reach = Word{"close"}, .shape = Word{"ray"}, .element = Word{"fire"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"strike"}, .amount = 2, .turns = 3},
    }},
    {.id = Word{"hot-coals"}, .reach = Word{"range"}, .shape = Word{"zone"}, .element = Word{"fire"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"strike"}, .amount = 2, .trigger = Word{"trap"}},
    }},
    {.id = Word{"slash-attack"}, .reach = Word{"close"}, .shape = Word{"zone"}, .element = Word{"physical"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"strike"}, .amount = 2},
    }},
    {.id = Word{"charge"}, .reach = Word{"close"}, .shape = Word{"zone"}, .element = Word{"physical"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"strike"}, .amount = 1},
      {.kind = Word{"aim"}, .amount = 20},
    }},
    {.id = Word{"volley"}, .reach = Word{"range"}, .shape = Word{"ray"}, .element = Word{"physical"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"strike"}, .amount = 1, .turns = 2},
    }},
    {.id = Word{"catapult"}, .reach = Word{"range"}, .shape = Word{"ball"}, .element = Word{"physical"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"strike"}, .amount = 6},
    }},
    {.id = Word{"ambush"}, .reach = Word{"self"}, .shape = Word{"aura"}, .element = Word{"physical"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"strike"}, .amount = 2, .trigger = Word{"trap"}},
    }},
    {.id = Word{"titan-skin"}, .reach = Word{"self"}, .shape = Word{"zone"}, .element = Word{"earth"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"aim"}, .amount = 20, .trigger = Word{"attack"}},
      {.kind = Word{"cover"}, .amount = 20, .turns = 3},
      {.kind = Word{"ward"}, .amount = 1, .against = Word{"physical"}, .turns = 3},
    }},
    {.id = Word{"stone-wall"}, .reach = Word{"self"}, .shape = Word{"aura"}, .element = Word{"earth"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"cover"}, .amount = 20, .turns = 3},
    }},
    {.id = Word{"rampart"}, .reach = Word{"self"}, .shape = Word{"ray"}, .element = Word{"earth"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"toll"}, .amount = 2, .turns = 2},
    }},
    {.id = Word{"landslide"}, .reach = Word{"range"}, .shape = Word{"ball"}, .element = Word{"earth"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"toll"}, .amount = 2, .turns = 2},
    }},
    {.id = Word{"pitfall"}, .reach = Word{"self"}, .shape = Word{"aura"}, .element = Word{"earth"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"toll"}, .amount = 2, .trigger = Word{"trap"}},
    }},
    {.id = Word{"moat"}, .reach = Word{"self"}, .shape = Word{"zone"}, .element = Word{"water"}, .alignment = Word{"good"}, .effects = {
      {.kind = Word{"toll"}, .amount = 1, .turns = 2},
    }},
    {.id = Word{"flood"}, .reach = Word{"close"}, .shape = Word{"ball"}, .element = Word{"water"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"toll"}, .amount = 3, .turns = 3},
    }},
    {.id = Word{"healing-rain"}, .reach = Word{"self"}, .shape = Word{"aura"}, .element = Word{"water"}, .alignment = Word{"good"}, .effects = {
      {.kind = Word{"cover"}, .amount = 20, .turns = 2},
      {.kind = Word{"ward"}, .amount = 2, .against = Word{"fire"}, .turns = 2},
    }},
    {.id = Word{"tide"}, .reach = Word{"close"}, .shape = Word{"zone"}, .element = Word{"water"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"strike"}, .amount = 1},
      {.kind = Word{"cover"}, .amount = 20},
      {.kind = Word{"landing"}},
    }},
    {.id = Word{"tailwind"}, .reach = Word{"close"}, .shape = Word{"aura"}, .element = Word{"wind"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"aim"}, .amount = 20, .turns = 3},
      {.kind = Word{"landing"}, .turns = 3},
    }},
    {.id = Word{"lightning"}, .reach = Word{"range"}, .shape = Word{"ray"}, .element = Word{"wind"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"strike"}, .amount = 2},
      {.kind = Word{"landing"}},
    }},
    {.id = Word{"storm"}, .reach = Word{"close"}, .shape = Word{"zone"}, .element = Word{"wind"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"strike"}, .amount = 1},
      {.kind = Word{"aim"}, .amount = 10, .turns = 3},
    }},
    {.id = Word{"gust"}, .reach = Word{"close"}, .shape = Word{"zone"}, .element = Word{"wind"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"dispel"}},
      {.kind = Word{"aim"}, .amount = 20, .turns = 2},
    }},
    {.id = Word{"hawk-eye"}, .reach = Word{"close"}, .shape = Word{"aura"}, .element = Word{"vision"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"aim"}, .amount = 15, .turns = 5},
      {.kind = Word{"sight"}, .turns = 5},
    }},
    {.id = Word{"foresight"}, .reach = Word{"self"}, .shape = Word{"aura"}, .element = Word{"vision"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"aim"}, .amount = 20},
      {.kind = Word{"cover"}, .amount = 20},
      {.kind = Word{"sight"}},
    }},
    {.id = Word{"omen"}, .reach = Word{"self"}, .shape = Word{"aura"}, .element = Word{"vision"}, .alignment = Word{"good"}, .effects = {
      {.kind = Word{"toll"}, .amount = 1, .trigger = Word{"trap"}},
      {.kind = Word{"cover"}, .amount = 20, .trigger = Word{"trap"}},
    }},
    {.id = Word{"silence"}, .reach = Word{"close"}, .shape = Word{"zone"}, .element = Word{"void"}, .alignment = Word{"good"}, .effects = {
      {.kind = Word{"dispel"}},
      {.kind = Word{"cover"}, .amount = 15, .turns = 2},
    }},
    {.id = Word{"rift"}, .reach = Word{"close"}, .shape = Word{"ray"}, .element = Word{"void"}, .alignment = Word{"neutral"}, .effects = {
      {.kind = Word{"dispel"}},
      {.kind = Word{"toll"}, .amount = 1},
    }},
    {.id = Word{"unmake"}, .reach = Word{"close"}, .shape = Word{"ball"}, .element = Word{"void"}, .alignment = Word{"evil"}, .effects = {
      {.kind = Word{"dispel"}},
      {.kind = Word{"strike"}, .amount = 3},
    }},
    {.id = Word{"blight"}, .reach = Word{"close"}, .shape = Word{"zone"}, .element = Word{"void"}, .alignment = Word{"evil"}, .effects = {
      {.kind = Word{"strike"}, .amount = 1},
      {.kind = Word{"toll"}, .amount = 1},
    }},
  }, .decks = {
    {.id = Word{"ember"}, .cards = {
      {.card = Word{"fire-attack"}, .copies = 3},
      {.card = Word{"wildfire"}, .copies = 3},
      {.card = Word{"flame-lance"}, .copies = 3},
      {.card = Word{"wall-of-fire"}, .copies = 3},
      {.card = Word{"hot-coals"}, .copies = 3},
      {.card = Word{"slash-attack"}, .copies = 3},
      {.card = Word{"charge"}, .copies = 3},
      {.card = Word{"volley"}, .copies = 3},
      {.card = Word{"catapult"}, .copies = 3},
      {.card = Word{"ambush"}, .copies = 2},
      {.card = Word{"landslide"}, .copies = 2},
      {.card = Word{"lightning"}, .copies = 3},
      {.card = Word{"unmake"}, .copies = 3},
      {.card = Word{"blight"}, .copies = 3},
    }},
    {.id = Word{"bulwark"}, .cards = {
      {.card = Word{"hot-coals"}, .copies = 2},
      {.card = Word{"ambush"}, .copies = 3},
      {.card = Word{"titan-skin"}, .copies = 3},
      {.card = Word{"stone-wall"}, .copies = 3},
      {.card = Word{"rampart"}, .copies = 3},
      {.card = Word{"landslide"}, .copies = 3},
      {.card = Word{"pitfall"}, .copies = 3},
      {.card = Word{"moat"}, .copies = 3},
      {.card = Word{"flood"}, .copies = 3},
      {.card = Word{"healing-rain"}, .copies = 3},
      {.card = Word{"tide"}, .copies = 3},
      {.card = Word{"foresight"}, .copies = 2},
      {.card = Word{"omen"}, .copies = 3},
      {.card = Word{"silence"}, .copies = 3},
    }},
    {.id = Word{"gale"}, .cards = {
      {.card = Word{"slash-attack"}, .copies = 3},
      {.card = Word{"charge"}, .copies = 3},
      {.card = Word{"volley"}, .copies = 3},
      {.card = Word{"catapult"}, .copies = 2},
      {.card = Word{"titan-skin"}, .copies = 2},
      {.card = Word{"tide"}, .copies = 3},
      {.card = Word{"tailwind"}, .copies = 3},
      {.card = Word{"lightning"}, .copies = 3},
      {.card = Word{"storm"}, .copies = 3},
      {.card = Word{"gust"}, .copies = 3},
      {.card = Word{"hawk-eye"}, .copies = 3},
      {.card = Word{"foresight"}, .copies = 3},
      {.card = Word{"silence"}, .copies = 3},
      {.card = Word{"rift"}, .copies = 3},
    }},
  }});
  return all;
}

}  // namespace hexmarch::cards
