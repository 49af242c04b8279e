// bench/esp_mqtt.cpp makes these of threads.
#pragma once
#include "FreeRTOS.h"

using TaskHandle_t = struct Task *;
BaseType_t xTaskCreate(void (*body)(void *), const char *, uint32_t, void *argument, int, TaskHandle_t *handle);
void xTaskNotifyGive(TaskHandle_t task);
uint32_t ulTaskNotifyTake(BaseType_t, TickType_t);
