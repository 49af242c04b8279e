// The names that ESPHome's headers take from ESP-IDF, for a syntax check. Nothing here is ever linked.
#pragma once
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "freertos/task.h"

#define ESP_IDF_VERSION_VAL(major, minor, patch) ((major) << 16 | (minor) << 8 | (patch))
#define ESP_IDF_VERSION ESP_IDF_VERSION_VAL(5, 5, 5)
#define configTASK_NOTIFICATION_ARRAY_ENTRIES 2
#define SOC_I2S_SUPPORTS_PDM_RX 1
#define CONFIG_ESP_TASK_WDT_TIMEOUT_S 5
#define IRAM_ATTR

// Types that are only stored or passed on
typedef void *EventGroupHandle_t, *QueueHandle_t, *RingbufHandle_t, *SemaphoreHandle_t, *esp_http_client_handle_t,
    *esp_lcd_dsi_bus_handle_t, *esp_lcd_panel_handle_t, *esp_lcd_panel_io_handle_t, *esp_ldo_channel_handle_t,
    *i2c_master_bus_handle_t, *i2c_master_dev_handle_t, *i2s_chan_handle_t, *rmt_channel_handle_t,
    *rmt_encoder_handle_t;
typedef int NoiseCipherState, esp_http_client_event_t, StackType_t, StaticRingbuffer_t, StaticTask_t, UBaseType_t,
    esp_err_t, esp_ota_handle_t, esp_ota_img_states_t, esp_partition_t, i2c_port_t, i2s_chan_config_t, i2s_event_data_t,
    i2s_mclk_multiple_t, i2s_pdm_dsr_t, i2s_port_t, i2s_role_t, i2s_slot_bit_width_t, i2s_slot_mode_t, i2s_std_config_t,
    i2s_std_slot_mask_t, gpio_drive_cap_t, mbedtls_sha256_context, md5_context_t, rmt_symbol_word_t, spi_host_device_t,
    u8_t, uart_port_t;
using TaskFunction_t = void (*)(void *);
struct ip_addr_t { uint32_t addr; };
struct ip4_addr_t { uint32_t addr; };
struct esp_ip4_addr_t { uint32_t addr; };
struct esp_ip_addr_t { struct { esp_ip4_addr_t ip4; } u_addr; };
struct i2s_std_gpio_config_t {
  int mclk, bclk, ws, dout, din;
  struct { bool mclk_inv, bclk_inv, ws_inv; } invert_flags;
};
namespace esp_audio_libs {
namespace resampler { class Resampler {}; }
namespace gain { class GainRamp {}; }
}
struct FrontendConfig {};
struct FrontendState {};
namespace tflite {
template<int> class MicroMutableOpResolver {};
class MicroAllocator {};
class MicroInterpreter {};
class MicroResourceVariables {};
}

// Constants
enum gpio_num_t { GPIO_NUM_0, GPIO_NUM_1, GPIO_NUM_2, GPIO_NUM_3, GPIO_NUM_4, GPIO_NUM_5, GPIO_NUM_6, GPIO_NUM_7,
    GPIO_NUM_8, GPIO_NUM_9, GPIO_NUM_10, GPIO_NUM_11, GPIO_NUM_12, GPIO_NUM_13, GPIO_NUM_14, GPIO_NUM_15, GPIO_NUM_16,
    GPIO_NUM_17, GPIO_NUM_18, GPIO_NUM_19, GPIO_NUM_20, GPIO_NUM_21, GPIO_NUM_22, GPIO_NUM_23, GPIO_NUM_24, GPIO_NUM_25,
    GPIO_NUM_26, GPIO_NUM_27, GPIO_NUM_28, GPIO_NUM_29, GPIO_NUM_30, GPIO_NUM_31, GPIO_NUM_32, GPIO_NUM_33, GPIO_NUM_34,
    GPIO_NUM_35, GPIO_NUM_36, GPIO_NUM_37, GPIO_NUM_38, GPIO_NUM_39, GPIO_NUM_40, GPIO_NUM_41, GPIO_NUM_42, GPIO_NUM_43,
    GPIO_NUM_44, GPIO_NUM_45, GPIO_NUM_46, GPIO_NUM_47, GPIO_NUM_48, GPIO_NUM_49, GPIO_NUM_50, GPIO_NUM_51, GPIO_NUM_52,
    GPIO_NUM_53, GPIO_NUM_54, GPIO_NUM_MAX,
    I2S_GPIO_UNUSED };
enum { IPPROTO_TCP, TCP_NODELAY };
enum { ESP_OK, GPIO_DRIVE_CAP_2, GPIO_DRIVE_CAP_MAX, ESP_OTA_IMG_UNDEFINED, I2S_MCLK_MULTIPLE_256, I2S_PDM_DSR_8S,
    I2S_ROLE_MASTER, I2S_ROLE_SLAVE, I2S_SLOT_BIT_WIDTH_16BIT, I2S_SLOT_BIT_WIDTH_32BIT, I2S_SLOT_MODE_MONO,
    I2S_SLOT_MODE_STEREO, I2S_STD_SLOT_BOTH, I2S_STD_SLOT_LEFT, I2S_STD_SLOT_RIGHT, MALLOC_CAP_8BIT,
    MALLOC_CAP_INTERNAL, MALLOC_CAP_SPIRAM, SPI2_HOST, portTICK_PERIOD_MS };

// Functions and macros, whatever their arguments
int IP_ADDR4(...), IP_IS_V4(...), IP_IS_V6(...), esp_cpu_get_cycle_count(...), esp_task_wdt_reset(...),
    heap_caps_get_free_size(...), heap_caps_get_largest_free_block(...), i2s_channel_enable(...), ip_addr_cmp(...),
    ip_addr_copy(...), ip_addr_isany(...), ip_addr_ismulticast(...), ip_addr_set_zero(...), ipaddr_aton(...),
    lwip_read(...), lwip_readv(...), lwip_write(...), lwip_writev(...), pdMS_TO_TICKS(...),
    uart_write_bytes(...), ulTaskNotifyTakeIndexed(...), vPortYield(...), vTaskDelay(...), vTaskNotifyGiveIndexedFromISR(...),
    xPortInIsrContext(...), xSemaphoreGive(...), xSemaphoreTake(...), xTaskNotifyGiveIndexed(...);
void *heap_caps_malloc_prefer(...), *heap_caps_realloc_prefer(...), *xSemaphoreCreateMutex();
char *ipaddr_ntoa_r(...), *pcTaskGetName(...);
TaskHandle_t xTaskGetCurrentTaskHandle();
[[noreturn]] void esp_system_abort(const char *);
