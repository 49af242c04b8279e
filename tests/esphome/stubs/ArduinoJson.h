// Accepts anything and holds nothing. A sentinel sends no JSON, but ESPHome's MQTT client is written around it.
#pragma once
#include <cstddef>
#include <string>

struct JsonVariant {
  template<class T> JsonVariant operator[](const T &) const { return {}; }
  template<class T> JsonVariant &operator=(const T &) { return *this; }
  template<class T> T as() const { return {}; }
  template<class T> T to() const { return {}; }
  template<class T> bool is() const { return false; }
  template<class T> bool add(const T &) { return true; }
  template<class T> bool set(const T &) { return true; }
  template<class T>
    requires std::is_arithmetic_v<T> || std::is_pointer_v<T>
  operator T() const { return {}; }
  bool isNull() const { return true; }
};
struct JsonString {
  JsonString(const char *, size_t, bool) {}
};
using JsonObject = JsonVariant;
using JsonObjectConst = JsonVariant;
using JsonArray = JsonVariant;
struct JsonDocument : JsonVariant {
  template<class... T> JsonDocument(T...) {}
};
namespace ArduinoJson {
struct Allocator {
  virtual void *allocate(size_t) = 0;
  virtual void deallocate(void *) = 0;
  virtual void *reallocate(void *, size_t) = 0;
};
}  // namespace ArduinoJson
