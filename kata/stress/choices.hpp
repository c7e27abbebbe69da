// Forced into a C++ generator's build, this records its random choices, or makes it take given
// ones, as choices.py does for Python. The given ones come on stdin, and those that were made go
// to the file $KATA_CHOICES. Each is a line: place, caller, kind, value, largest value.

#pragma GCC system_header

#include <stdlib.h>
#include <unwind.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <map>
#include <numeric>
#include <random>
#include <tuple>
#include <type_traits>
#include <vector>

namespace kata_choices {

using Value = unsigned long long;
enum Kind { BITS, INDEX, SIZE, SIGN, SWAP };  // as KINDS in native.py
constexpr std::size_t MOST_CHOICES = 200000;
constexpr int SPARE_ZEROS = 100;  // when the given choices run out; then chance, which ends a loop

// The call that made a choice, and the call above that one, as offsets into the program.
struct Site {
    long long place, caller;
};

__attribute__((noinline)) inline Site site_of_caller() {
    struct Walk {
        int depth;
        long long offsets[4];  // in this function, in ours that called it, and two in the user's
    } walk = {};
    _Unwind_Backtrace(
        [](_Unwind_Context *frame, void *state) -> _Unwind_Reason_Code {
            Walk &walk = *static_cast<Walk *>(state);
            long long offset = (long long)_Unwind_GetIP(frame) - (long long)&site_of_caller;
            walk.offsets[walk.depth] = std::llabs(offset) < 1 << 26 ? offset : 0;  // or a library
            return ++walk.depth < 4 ? _URC_NO_REASON : _URC_END_OF_STACK;
        },
        &walk);
    return {walk.offsets[2], walk.offsets[3]};
}

struct Choice {
    Site site;
    int kind;
    Value value, most;
    bool is_given;
};

struct Tape {
    std::map<std::tuple<long long, long long, int>, std::deque<Value>> given;
    std::vector<Choice> made;
    int zeros = 0;

    Tape() {
        long long place, caller;
        int kind;
        for (Value value; std::scanf("%lld %lld %d %llu %*s", &place, &caller, &kind, &value) == 4;) {
            given[std::make_tuple(place, caller, kind)].push_back(value);
            zeros = SPARE_ZEROS;
        }
    }

    // `value` is what chance chose.
    Value choose(Site site, Kind kind, Value value, Value most) {
        if (made.size() >= MOST_CHOICES) return value;
        auto &waiting = given[std::make_tuple(site.place, site.caller, int(kind))];
        bool is_given = !waiting.empty();
        if (is_given) {
            value = std::min(waiting.front(), most);
            waiting.pop_front();
        } else if (zeros > 0) {
            value = 0;
            zeros--;
        }
        made.push_back({site, kind, value, most, is_given});
        return value;
    }

    // A draw that is at once taken modulo n is a choice among n.
    Value narrow(Value drawn, Value n) {
        if (made.empty() || made.back().kind != BITS || made.back().value != drawn) return drawn % n;
        Choice &last = made.back();
        last.most = std::min(last.most, n - 1);
        return last.value = last.is_given ? std::min(drawn, n - 1) : drawn % n;
    }

    void write() const {
        if (std::FILE *file = std::fopen(std::getenv("KATA_CHOICES"), "w")) {
            for (const Choice &each : made)
                std::fprintf(file, "%lld %lld %d %llu %llu\n", each.site.place, each.site.caller,
                             each.kind, each.value, each.most);
            std::fclose(file);
        }
    }
};

inline Tape &tape() {
    static Tape *const only = (std::atexit([] { tape().write(); }), new Tape);
    return *only;
}

#ifdef KATA_PLAIN_DRAWS  // for a source that does not compile unless a draw is a plain number
template <class T>
using Draw = T;
#else
template <class T>
struct Draw {
    T value;
    Draw(T value) : value(value) {}
    operator T() const { return value; }
};

template <class T, class N, class = typename std::enable_if<std::is_integral<N>::value>::type>
auto operator%(Draw<T> &&draw, N n) -> decltype(draw.value % n) {
    return n > 0 && Value(n) == n ? tape().narrow(draw.value, n) : draw.value % n;
}
#endif

template <class Real>
struct Engine : Real {
    using Real::Real;
    __attribute__((noinline)) Draw<typename Real::result_type> operator()() {
        Value drawn = Real::operator()();
        return typename Real::result_type(tape().choose(site_of_caller(), BITS, drawn, Real::max()));
    }
};

template <class Other>
Other &unrecorded(Other &engine) {
    return engine;
}

template <class Real>
Real &unrecorded(Engine<Real> &engine) {
    return engine;
}

// Put the items in the order that chance chose, by swaps. Zeros leave the order as it is.
template <class Iterator>
void reorder(Site site, Iterator first, std::vector<std::size_t> order) {
    std::vector<std::size_t> at(order.size()), place_of(order.size());
    for (std::size_t i = 0; i < order.size(); i++) at[i] = place_of[i] = i;
    for (std::size_t i = order.size(); i-- > 1;) {
        std::size_t j = place_of[order[i]];
        place_of[at[j] = at[i]] = j;
        std::iter_swap(first + i, first + (i - tape().choose(site, SWAP, i - j, i)));
    }
}

inline std::vector<std::size_t> indexes(std::size_t count) {
    std::vector<std::size_t> all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

}  // namespace kata_choices

__attribute__((noinline)) inline kata_choices::Draw<int> kata_rand() {
    using namespace kata_choices;
    return int(tape().choose(site_of_caller(), BITS, std::rand(), RAND_MAX));
}

namespace std {

using ::kata_rand;
using kata_mt19937 = kata_choices::Engine<mt19937>;
using kata_mt19937_64 = kata_choices::Engine<mt19937_64>;

template <class T = int>
struct kata_uniform_int : uniform_int_distribution<T> {
    using uniform_int_distribution<T>::uniform_int_distribution;
    using uniform_int_distribution<T>::operator();

    // In a range around 0, it is 0 that is simplest.
    template <class Generator>
    __attribute__((noinline)) T operator()(Generator &engine) {
        using namespace kata_choices;
        Site site = site_of_caller();
        T low = this->a(), high = this->b();
        T drawn = uniform_int_distribution<T>::operator()(unrecorded(engine));
        if (!(low < 0 && 0 <= high))
            return T(low + tape().choose(site, INDEX, Value(drawn) - low, Value(high) - low));
        Value most = std::max(-Value(low), Value(high));
        Value size = tape().choose(site, SIZE, drawn < 0 ? -Value(drawn) : Value(drawn), most);
        bool is_negative = tape().choose(site, SIGN, drawn < 0, 1);
        return T(is_negative ? -std::min(size, -Value(low)) : std::min(size, Value(high)));
    }
};

#ifdef __cpp_deduction_guides
template <class T>
kata_uniform_int(T, T) -> kata_uniform_int<T>;
#endif

template <class Iterator, class Real>
__attribute__((noinline)) void shuffle(Iterator first, Iterator last,
                                       kata_choices::Engine<Real> &engine) {
    auto order = kata_choices::indexes(last - first);
    std::shuffle(order.begin(), order.end(), static_cast<Real &>(engine));
    kata_choices::reorder(kata_choices::site_of_caller(), first, order);
}

#ifdef __GLIBCXX__
template <class Iterator, class... Chance>
__attribute__((noinline)) void kata_random_shuffle(Iterator first, Iterator last,
                                                   Chance &&...chance) {
    auto order = kata_choices::indexes(last - first);
    std::random_shuffle(order.begin(), order.end(), chance...);
    kata_choices::reorder(kata_choices::site_of_caller(), first, order);
}
#define random_shuffle kata_random_shuffle
#endif

}  // namespace std

#define rand kata_rand
#define mt19937 kata_mt19937
#define mt19937_64 kata_mt19937_64
#define uniform_int_distribution kata_uniform_int
