// ESP-IDF's MQTT client over libmosquitto, and FreeRTOS's tasks over threads.
#include <freertos/task.h>
#include <mosquitto.h>
#include <mqtt_client.h>

#include <condition_variable>
#include <cstring>
#include <fstream>
#include <mutex>
#include <string>
#include <thread>

struct Task {
  std::mutex lock;
  std::condition_variable woken;
  bool notified = false;
};
static thread_local Task *this_task;

BaseType_t xTaskCreate(void (*body)(void *), const char *, uint32_t, void *argument, int, TaskHandle_t *handle) {
  Task *task = *handle = new Task;
  std::thread([=] { this_task = task, body(argument); }).detach();
  return pdTRUE;
}

void xTaskNotifyGive(Task *task) {
  std::lock_guard held(task->lock);
  task->notified = true;
  task->woken.notify_one();
}

uint32_t ulTaskNotifyTake(BaseType_t, TickType_t) {
  std::unique_lock held(this_task->lock);
  this_task->woken.wait(held, [] { return this_task->notified; });
  this_task->notified = false;
  return 1;
}

struct esp_mqtt_client {
  esp_mqtt_client_config_t config;
  mosquitto *line;
  esp_event_handler_t handler;
  void *argument;
};

static void tell(void *context, esp_mqtt_event_id_t id, const mosquitto_message *message = nullptr) {
  auto *client = static_cast<esp_mqtt_client *>(context);
  esp_mqtt_error_codes_t no_error{};
  esp_mqtt_event_t event{.event_id = id, .data = "", .topic = "", .error_handle = &no_error};
  if (message != nullptr) {
    event.data = static_cast<const char *>(message->payload);
    event.data_len = event.total_data_len = message->payloadlen;
    event.topic = message->topic;
    event.topic_len = strlen(message->topic);
    event.retain = message->retain;
  }
  client->handler(client->argument, "", id, &event);
}

static const char *as_file(const char *name, const char *text) {
  if (text == nullptr)
    return nullptr;
  std::ofstream(name) << text;
  return name;
}

esp_mqtt_client *esp_mqtt_client_init(const esp_mqtt_client_config_t *config) {
  mosquitto_lib_init();
  auto *client = new esp_mqtt_client{*config};
  const auto &[username, client_id, proof] = config->credentials;
  mosquitto *line = client->line = mosquitto_new(client_id, !config->session.disable_clean_session, client);
  mosquitto_threaded_set(line, true);
  mosquitto_int_option(line, MOSQ_OPT_TCP_NODELAY, 1);
  mosquitto_username_pw_set(line, username, proof.password);
  if (config->broker.address.transport == MQTT_TRANSPORT_OVER_SSL) {
    mosquitto_tls_set(line, as_file("ca.pem", config->broker.verification.certificate), nullptr,
                      as_file("client.pem", proof.certificate), as_file("client.key", proof.key), nullptr);
  }
  mosquitto_connect_callback_set(line, [](mosquitto *, void *context, int refusal) {
    tell(context, refusal ? MQTT_EVENT_ERROR : MQTT_EVENT_CONNECTED);
  });
  mosquitto_disconnect_callback_set(line, [](mosquitto *, void *context, int) {
    tell(context, MQTT_EVENT_DISCONNECTED);
  });
  mosquitto_message_callback_set(line, [](mosquitto *, void *context, const mosquitto_message *message) {
    tell(context, MQTT_EVENT_DATA, message);
  });
  return client;
}

void esp_mqtt_client_register_event(esp_mqtt_client *client, int, esp_event_handler_t handler, void *argument) {
  client->handler = handler;
  client->argument = argument;
}

// Like the real one, it connects again by itself for ever.
void esp_mqtt_client_start(esp_mqtt_client *client) {
  std::thread([client] {
    const auto &address = client->config.broker.address;
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(200))) {
      int error = mosquitto_connect(client->line, address.hostname, address.port, client->config.session.keepalive);
      while (error == MOSQ_ERR_SUCCESS)
        error = mosquitto_loop(client->line, 100, 1);
    }
  }).detach();
}

void esp_mqtt_client_disconnect(esp_mqtt_client *client) { mosquitto_disconnect(client->line); }
void esp_mqtt_client_destroy(esp_mqtt_client *) {}

int esp_mqtt_client_subscribe(esp_mqtt_client *client, const char *topic, int qos) {
  return mosquitto_subscribe(client->line, nullptr, topic, qos) ? -1 : 0;
}

int esp_mqtt_client_unsubscribe(esp_mqtt_client *client, const char *topic) {
  return mosquitto_unsubscribe(client->line, nullptr, topic) ? -1 : 0;
}

int esp_mqtt_client_publish(esp_mqtt_client *client, const char *topic, const char *data, int size, int qos,
                            int retain) {
  return mosquitto_publish(client->line, nullptr, topic, size, data, qos, retain) ? -1 : 0;
}
