#pragma once
#include <cstdint>

using TickType_t = uint32_t;
using BaseType_t = int;
#define pdFALSE 0
#define pdTRUE 1
#define portMAX_DELAY UINT32_MAX
