// As much of ESP-IDF's MQTT client as ESPHome uses. bench/esp_mqtt.cpp does its work with libmosquitto.
#pragma once
#include <cstdint>

using esp_event_base_t = const char *;
enum esp_mqtt_event_id_t {
  MQTT_EVENT_ANY = -1, MQTT_EVENT_ERROR, MQTT_EVENT_CONNECTED, MQTT_EVENT_DISCONNECTED, MQTT_EVENT_SUBSCRIBED,
  MQTT_EVENT_UNSUBSCRIBED, MQTT_EVENT_PUBLISHED, MQTT_EVENT_DATA, MQTT_EVENT_BEFORE_CONNECT,
};
enum { MQTT_ERROR_TYPE_TCP_TRANSPORT = 1, MQTT_ERROR_TYPE_CONNECTION_REFUSED };
enum { MQTT_TRANSPORT_OVER_TCP = 1, MQTT_TRANSPORT_OVER_SSL };

struct esp_mqtt_error_codes_t {
  int error_type, esp_tls_last_esp_err, esp_tls_stack_err, esp_transport_sock_errno, connect_return_code;
};
struct esp_mqtt_event_t {
  esp_mqtt_event_id_t event_id;
  const char *data, *topic;
  int data_len, total_data_len, current_data_offset, topic_len, msg_id, qos;
  bool retain, dup, session_present;
  esp_mqtt_error_codes_t *error_handle;
};
struct esp_mqtt_client_config_t {
  struct {
    struct { const char *hostname; int port, transport; } address;
    struct { const char *certificate; bool skip_cert_common_name_check; } verification;
  } broker;
  struct {
    const char *username, *client_id;
    struct { const char *password, *certificate, *key; } authentication;
  } credentials;
  struct {
    int keepalive;
    bool disable_clean_session;
    struct { const char *topic, *msg; int msg_len, qos, retain; } last_will;
  } session;
};

struct esp_mqtt_client;
using esp_event_handler_t = void (*)(void *, esp_event_base_t, int32_t, void *);
esp_mqtt_client *esp_mqtt_client_init(const esp_mqtt_client_config_t *config);
void esp_mqtt_client_register_event(esp_mqtt_client *client, int event, esp_event_handler_t handler, void *argument);
void esp_mqtt_client_start(esp_mqtt_client *client);
void esp_mqtt_client_disconnect(esp_mqtt_client *client);
void esp_mqtt_client_destroy(esp_mqtt_client *client);
int esp_mqtt_client_subscribe(esp_mqtt_client *client, const char *topic, int qos);
int esp_mqtt_client_unsubscribe(esp_mqtt_client *client, const char *topic);
int esp_mqtt_client_publish(esp_mqtt_client *client, const char *topic, const char *data, int size, int qos, int retain);
