/* What `Network.predict_with_numpy` computes, for the small batches of a search.

   Positions that follow each other share most of their inputs, so the first layer is only updated
   by the inputs that differ from the row before. Its sums are integers, so a row's values do not
   depend on which rows came earlier. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#define OUTPUTS 4
/* So many units are summed at once, in registers. Layers are filled up to a multiple of it. */
#define BLOCK 64
#define WORD 8
#define LARGEST 4096

/* GCC would otherwise merge the loops over a block, and make them five times as slow. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-loop-unroll-and-jam")
#endif

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

typedef struct {
    Py_ssize_t inputs, first, second, solo_input, turns_input;
    float points, clock_unit;
    const int16_t *w1;
    const int32_t *clock;
    const float *w2, *b2, *w3, *b3;
    /* These last from call to call: the row before, and its sums. */
    int64_t *straight_to_margin;
    int32_t *sums;
    uint8_t *before;
} Network;

/* Here and below, a list is written without branches, which a processor could not foresee. */
static int list_changes(const Network *net, const uint8_t *row, uint16_t *changed)
{
    const int inputs = (int)net->inputs, whole = inputs - inputs % WORD;
    const uint8_t *before = net->before;
    uint16_t starts[LARGEST / WORD];
    int words = 0, count = 0;
    for (int start = 0; start < whole; start += WORD) {
        starts[words] = start;
        words += memcmp(row + start, before + start, WORD) != 0;
    }
    for (int word = 0; word < words; word++)
        for (int step = 0; step < WORD; step++) {
            const int input = changed[count] = starts[word] + step;
            count += row[input] != before[input];
        }
    for (int input = whole; input < inputs; input++) {
        changed[count] = input;
        count += row[input] != before[input];
    }
    return count;
}

VECTORISED static void first_layer(const Network *net, const uint8_t *row)
{
    uint16_t changed[LARGEST];
    int32_t changes[LARGEST];
    const int count = list_changes(net, row, changed);
    int64_t straight = 0;
    for (int at = 0; at < count; at++) {
        changes[at] = row[changed[at]] - net->before[changed[at]];
        straight += (int64_t)changes[at] * net->clock[changed[at]];
    }
    for (Py_ssize_t start = 0; start < net->first; start += BLOCK) {
        int32_t sums[BLOCK];
        for (int unit = 0; unit < BLOCK; unit++)
            sums[unit] = net->sums[start + unit];
        for (int at = 0; at < count; at++) {
            const int16_t *weights = net->w1 + changed[at] * net->first + start;
            for (int unit = 0; unit < BLOCK; unit++)
                sums[unit] += changes[at] * weights[unit];
        }
        for (int unit = 0; unit < BLOCK; unit++)
            net->sums[start + unit] = sums[unit];
    }
    *net->straight_to_margin += straight;
    memcpy(net->before, row, net->inputs);
}

VECTORISED static void later_layers(const Network *net, float *out)
{
    uint16_t active[LARGEST];
    int count = 0;
    for (int unit = 0; unit < net->first; unit++) {
        active[count] = unit;
        count += net->sums[unit] > 0;
    }
    float totals[OUTPUTS];
    memcpy(totals, net->b3, sizeof totals);
    for (Py_ssize_t start = 0; start < net->second; start += BLOCK) {
        float hidden[BLOCK];
        for (int unit = 0; unit < BLOCK; unit++)
            hidden[unit] = net->b2[start + unit];
        for (int at = 0; at < count; at++) {
            const float value = (float)net->sums[active[at]];
            const float *weights = net->w2 + active[at] * net->second + start;
            for (int unit = 0; unit < BLOCK; unit++)
                hidden[unit] += value * weights[unit];
        }
        for (int unit = 0; unit < BLOCK; unit++)
            hidden[unit] = hidden[unit] > 0 ? hidden[unit] : 0;
        for (int unit = 0; unit < BLOCK; unit++)
            for (int output = 0; output < OUTPUTS; output++)
                totals[output] += hidden[unit] * net->w3[(start + unit) * OUTPUTS + output];
    }
    memcpy(out, totals, sizeof totals);
}

/* The margin, the chance and the rounds. */
static PyObject *forecast(const Network *net, const uint8_t *row, PyObject *estimate)
{
    const float by_hand = (float)PyFloat_AsDouble(estimate);
    if (by_hand == -1 && PyErr_Occurred())
        return NULL;
    float out[OUTPUTS];
    first_layer(net, row);
    later_layers(net, out);
    const float straight = *net->straight_to_margin * net->clock_unit;
    const float margin = by_hand + net->points * out[0] + straight;
    const float slope = out[1] > 20 ? out[1] : log1pf(expf(out[1]));
    const float chance = 1 / (1 + expf(-(margin / net->points * slope + out[2])));
    const float rounds = row[net->turns_input] * 0.25f + net->points * out[3];
    const float parts[] = {margin, chance, row[net->solo_input] ? 0 : rounds};
    PyObject *tuple = PyTuple_New(3);
    for (int at = 0; tuple && at < 3; at++) {
        PyObject *part = PyFloat_FromDouble(parts[at]);
        if (part)
            PyTuple_SET_ITEM(tuple, at, part);
        else
            Py_CLEAR(tuple);
    }
    return tuple;
}

static int fits(const Network *net, Py_ssize_t whole, Py_ssize_t floats, Py_ssize_t memory)
{
    const Py_ssize_t sizes[] = {net->inputs, net->first, net->second};
    for (int at = 0; at < 3; at++)
        if (sizes[at] < 1 || sizes[at] > LARGEST)
            return 0;
    return net->first % BLOCK == 0 && net->second % BLOCK == 0
        && (size_t)net->solo_input < (size_t)net->inputs
        && (size_t)net->turns_input < (size_t)net->inputs
        && whole == net->inputs * (2 * net->first + 4)
        && floats == 4 * ((net->first + 1 + OUTPUTS) * net->second + OUTPUTS)
        && memory == 8 + 4 * net->first + net->inputs;
}

static PyObject *forward(PyObject *module, PyObject *args)
{
    Network net;
    Py_buffer whole, floats, memory, rows;
    PyObject *estimates, *forecasts = NULL;
    if (!PyArg_ParseTuple(args, "(y*y*w*nnnnnff)y*O!", &whole, &floats, &memory, &net.inputs,
                          &net.first, &net.second, &net.solo_input, &net.turns_input, &net.points,
                          &net.clock_unit, &rows, &PyList_Type, &estimates))
        return NULL;
    const Py_ssize_t count = PyList_GET_SIZE(estimates);
    if (!fits(&net, whole.len, floats.len, memory.len) || rows.len != count * net.inputs) {
        PyErr_SetString(PyExc_ValueError, "the weights, the inputs and the estimates do not fit");
    } else {
        net.w1 = whole.buf;
        net.clock = (const int32_t *)(net.w1 + net.inputs * net.first);
        net.w2 = floats.buf;
        net.b2 = net.w2 + net.first * net.second;
        net.w3 = net.b2 + net.second;
        net.b3 = net.w3 + net.second * OUTPUTS;
        net.straight_to_margin = memory.buf;
        net.sums = (int32_t *)(net.straight_to_margin + 1);
        net.before = (uint8_t *)(net.sums + net.first);
        forecasts = PyList_New(count);
        for (Py_ssize_t at = 0; forecasts && at < count; at++) {
            const uint8_t *row = (const uint8_t *)rows.buf + at * net.inputs;
            PyObject *one = forecast(&net, row, PyList_GET_ITEM(estimates, at));
            if (one)
                PyList_SET_ITEM(forecasts, at, one);
            else
                Py_CLEAR(forecasts);
        }
    }
    PyBuffer_Release(&whole);
    PyBuffer_Release(&floats);
    PyBuffer_Release(&memory);
    PyBuffer_Release(&rows);
    return forecasts;
}

static PyMethodDef methods[] = {{"forward", forward, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "arknova.bots._forward", NULL, 0, methods};

PyMODINIT_FUNC PyInit__forward(void)
{
    return PyModuleDef_Init(&definition);
}
