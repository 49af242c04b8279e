"""Hardware for the host platform: a microphone and a speaker on one bus."""

import esphome.config_validation as cv

CONFIG_SCHEMA = cv.Schema({})
