import esphome.codegen as cg
import esphome.config_validation as cv

from esphome.components import speaker

Speaker = cg.esphome_ns.namespace("bench").class_("Speaker", speaker.Speaker, cg.Component)

CONFIG_SCHEMA = speaker.SPEAKER_SCHEMA.extend({cv.GenerateID(): cv.declare_id(Speaker)})


async def to_code(config):
    await cg.register_component(cg.new_Pvariable(config["id"]), config)
