/* The writer's own words, which a battle's file and its XML report spell alike. */
#pragma once

#include "engine/battle/mj-battle.h"
#include "formats/mj-xml.h"

/* The attributes of a <words> that is open. */
void mj_words_to_xml(const MjWords *words, MjWriter *writer);
/* Gives a <words> to the battle. */
gboolean mj_words_from_xml(const MjNode *node, MjBattle *battle, GError **error);
