// Between JSON and whichever types the candidate declared. What needs no template is in harness.cpp.
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace hotseat {

struct Json {
    std::string text;  // a string's content, or a number or word as written
    bool is_null = false;
    std::vector<Json> items;  // for an object, keys and values in turn
    const Json& operator[](std::size_t index) const;
};

void solve(const Json& args, const Json& calls);  // written for each submission

extern bool timed;
void start();
void stop();
void open(char bracket);
void close(char bracket);
void put_word(const char* word);
void put_integer(long long value);
void put_float(double value);
void put_string(const std::string& value);
void put_key(const std::string& key);
long long integer(const Json& json, int bits);
double floating(const Json& json);
void check_node_count(std::size_t count);

template <class T> using Owned = std::remove_cvref_t<T>;
template <class T> using Passed = std::conditional_t<std::is_reference_v<T>, T, Owned<T>&&>;

template <class T> void read(const Json& json, T& out) {
    if constexpr (std::is_same_v<T, bool>) {
        out = json.text == "true";
    } else if constexpr (std::is_same_v<T, char>) {
        out = json.text[0];
    } else if constexpr (std::is_integral_v<T>) {
        out = integer(json, 8 * sizeof(T) + std::is_unsigned_v<T>);
    } else if constexpr (std::is_floating_point_v<T>) {
        out = floating(json);
    } else if constexpr (requires { out.substr(); }) {
        out = json.text;
    } else if constexpr (std::is_pointer_v<T>) {
        // A linked list is a tree in level order whose nodes have one child.
        using Node = std::remove_cvref_t<decltype(*out)>;
        std::vector<Node*> nodes(json.items.size() + 1);
        for (std::size_t index = 0; index < json.items.size(); index++) {
            if (json[index].is_null) continue;
            if constexpr (std::is_default_constructible_v<Node>) nodes[index] = new Node();
            else nodes[index] = new Node(0);
            hotseat::read(json[index], nodes[index]->val);
        }
        std::size_t child = 1;
        auto next = [&] { return child < nodes.size() ? nodes[child++] : nullptr; };
        for (Node* node : nodes) {
            if (!node) continue;
            if constexpr (requires { node->left; }) node->left = next(), node->right = next();
            else node->next = next();
        }
        out = nodes[0];
    } else if constexpr (requires { typename T::mapped_type; }) {
        for (std::size_t index = 0; index < json.items.size(); index += 2) {
            typename T::key_type key{};
            hotseat::read(json[index], key);
            hotseat::read(json[index + 1], out[key]);
        }
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        std::size_t index = 0;
        std::apply([&](auto&... parts) { (hotseat::read(json[index++], parts), ...); }, out);
    } else {
        for (const Json& given : json.items) {
            typename T::value_type item{};
            hotseat::read(given, item);
            if constexpr (requires { out.push_back(item); }) out.push_back(std::move(item));
            else out.insert(std::move(item));
        }
    }
}

template <class T> void write(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        put_word(value ? "true" : "false");
    } else if constexpr (std::is_same_v<T, char>) {
        put_string(std::string(1, value));
    } else if constexpr (std::is_integral_v<T>) {
        put_integer(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        put_float(value);
    } else if constexpr (std::is_constructible_v<std::string, T>) {
        put_string(std::string(value));
    } else if constexpr (requires { value.has_value(); }) {
        value ? hotseat::write(*value) : put_word("null");
    } else if constexpr (requires { value.begin()->second; typename T::mapped_type; }) {
        open('{');
        for (const auto& [key, item] : value) {
            if constexpr (std::is_same_v<Owned<decltype(key)>, char>) put_key(std::string(1, key));
            else if constexpr (std::is_integral_v<Owned<decltype(key)>>) put_key(std::to_string(key));
            else put_key(key);
            hotseat::write(item);
        }
        close('}');
    } else {
        open('[');
        if constexpr (std::is_pointer_v<T>) {
            std::vector<T> nodes{value};
            for (std::size_t index = 0; index < nodes.size(); index++) {
                check_node_count(index);
                T node = nodes[index];
                node ? hotseat::write(node->val) : put_word("null");
                if (!node) continue;
                if constexpr (requires { node->left; }) nodes.push_back(node->left), nodes.push_back(node->right);
                else nodes.push_back(node->next);
            }
        } else if constexpr (requires { value.begin(); }) {
            for (const typename T::value_type& item : value) hotseat::write(item);
        } else {
            std::apply([](const auto&... parts) { (hotseat::write(parts), ...); }, value);
        }
        close(']');
    }
}

template <class Call> void answer(Call call) {
    if constexpr (std::is_void_v<decltype(call())>) {
        call();
        if (!timed) put_word("null");
    } else {
        auto result = call();
        asm volatile("" : : "g"(&result) : "memory");  // a timed call must not be optimised away
        if (!timed) hotseat::write(result);
    }
}

}  // namespace hotseat
