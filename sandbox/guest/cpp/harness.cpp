// Calls a solution. Requests come on descriptor 3 and answers go to 4.
#include "harness.h"

#include <cmath>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <iostream>
#include <stdexcept>

namespace hotseat {

bool timed;
static std::string out;
static long long spent_ns;

const Json& Json::operator[](std::size_t index) const { return items.at(index); }

static long long cpu_ns() {
    timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

void start() { spent_ns = -cpu_ns(); }
void stop() { spent_ns += cpu_ns(); }

// Every value is followed by a comma, which a closing bracket takes back.
void open(char bracket) { out += bracket; }

void close(char bracket) {
    if (out.back() == ',') out.pop_back();
    (out += bracket) += ',';
}

void put_word(const char* word) { (out += word) += ','; }
void put_integer(long long value) { put_word(std::to_string(value).c_str()); }

void put_float(double value) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.17g", value);
    put_word(std::isnan(value) ? "NaN" : !std::isinf(value) ? digits : value > 0 ? "Infinity" : "-Infinity");
}

void put_string(const std::string& value) {
    out += '"';
    for (unsigned char c : value) {
        char escaped[8];
        if (c >= ' ' && c != '"' && c != '\\') out += c;
        else out.append(escaped, std::snprintf(escaped, sizeof escaped, "\\u%04x", c));
    }
    out += "\",";
}

void put_key(const std::string& key) {
    put_string(key);
    out.back() = ':';
}

long long integer(const Json& json, int bits) {
    long long value = std::stoll(json.text);
    if (bits < 64 && (value >= 1LL << (bits - 1) || value < -(1LL << (bits - 1)))) {
        throw std::range_error(json.text + " does not fit in the int that you declared");
    }
    return value;
}

double floating(const Json& json) { return std::strtod(json.text.c_str(), nullptr); }

void check_node_count(std::size_t count) {
    if (count > 500000) throw std::length_error("the nodes that came back form a cycle");
}

// The host writes no spaces between tokens, and escapes only ASCII.
static Json parse(const char*& at) {
    Json json;
    if (*at == '[' || *at == '{') {
        for (at++; *at != ']' && *at != '}'; at += *at == ',' || *at == ':') json.items.push_back(parse(at));
        at++;
    } else if (*at == '"') {
        static const char* const escapes = "\"\\bfnrt";
        for (at++; *at != '"'; at++) {
            if (*at != '\\') json.text += *at;
            else if (*++at == 'u') json.text += std::stoi(std::string(at + 1, 4), nullptr, 16), at += 4;
            else json.text += "\"\\\b\f\n\r\t"[std::strchr(escapes, *at) - escapes];
        }
        at++;
    } else {
        json.text.assign(at, std::strcspn(at, ",]}"));
        json.is_null = json.text == "null";
        at += json.text.size();
    }
    return json;
}

static void answer_request(const char* line) {
    Json request = parse(line);
    timed = request[0].text == "true";
    try {
        out = "{\"value\":";
        solve(request[1], request[2]);
        if (timed) out = "{\"ns\":" + std::to_string(spent_ns);
    } catch (const std::exception& error) {
        out = "{\"error\":";
        put_string(error.what());
    } catch (...) {
        out = "{\"error\":\"threw an exception\"";
    }
    close('}');
    out.back() = '\n';
}

}  // namespace hotseat

int main() {
    FILE *requests = fdopen(3, "r"), *answers = fdopen(4, "w");
    char* line = nullptr;
    for (std::size_t room = 0; getline(&line, &room, requests) > 0;) {
        hotseat::answer_request(line);
        std::cout.flush();
        std::fflush(stdout);
        std::fputs(hotseat::out.c_str(), answers);
        std::fflush(answers);
    }
}
