/* What `Network.predict` computes, for the small batches of a search.

   The positions of a batch share most of their inputs, so the first layer is only updated by the
   inputs that differ from the row before. Its sums are integers: they do not depend on the order
   of the rows, and equal rows get equal values. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#define OUTPUTS 4
#define LANES 32

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define VECTORISED
#endif

typedef struct {
    Py_ssize_t inputs, first, second, timed, solo_input, turns_input;
    float unit, points;
    const int32_t *w1, *b1;
    const float *w2, *b2, *w3, *b3, *clock;
} Network;

VECTORISED static void update(const Network *net, const uint8_t *row, const uint8_t *before,
                              int32_t *sums)
{
    const Py_ssize_t first = net->first;
    for (Py_ssize_t start = 0; start < net->inputs; start += 8) {
        Py_ssize_t end = Py_MIN(start + 8, net->inputs);
        if (end - start == 8 && memcmp(row + start, before + start, 8) == 0)
            continue;
        for (Py_ssize_t input = start; input < end; input++) {
            const int32_t change = row[input] - before[input], *weights = net->w1 + input * first;
            if (change)
                for (Py_ssize_t unit = 0; unit < first; unit++)
                    sums[unit] += change * weights[unit];
        }
    }
}

VECTORISED static void later_layers(const Network *net, const int32_t *sums, int32_t *active,
                                    float *hidden, float *out)
{
    const Py_ssize_t second = net->second;
    Py_ssize_t count = 0;
    for (int32_t unit = 0; unit < net->first; unit++) {
        active[count] = unit;
        count += sums[unit] > 0;
    }
    memcpy(hidden, net->b2, second * sizeof(float));
    for (Py_ssize_t at = 0; at < count; at++) {
        const float value = sums[active[at]] * net->unit, *weights = net->w2 + active[at] * second;
        for (Py_ssize_t unit = 0; unit < second; unit++)
            hidden[unit] += value * weights[unit];
    }
    float totals[OUTPUTS];
    memcpy(totals, net->b3, sizeof totals);
    for (Py_ssize_t unit = 0; unit < second; unit++) {
        const float value = hidden[unit] > 0 ? hidden[unit] : 0;
        for (int output = 0; output < OUTPUTS; output++)
            totals[output] += value * net->w3[unit * OUTPUTS + output];
    }
    memcpy(out, totals, sizeof totals);
}

/* Sums in several lanes, since a compiler may not reorder one long sum of floats. */
VECTORISED static float straight_to_margin(const Network *net, const uint8_t *row)
{
    float lanes[LANES] = {0}, sum = 0;
    Py_ssize_t input = 0;
    for (; input + LANES <= net->timed; input += LANES)
        for (int lane = 0; lane < LANES; lane++)
            lanes[lane] += row[input + lane] * net->clock[input + lane];
    for (; input < net->timed; input++)
        sum += row[input] * net->clock[input];
    for (int lane = 0; lane < LANES; lane++)
        sum += lanes[lane];
    return sum;
}

/* `forecast` has the margins, the chances and the rounds, and comes with the estimates as margins. */
static int predict(const Network *net, const uint8_t *rows, Py_ssize_t count, float *forecast)
{
    int32_t *sums = PyMem_Calloc(4 * (2 * net->first + net->second) + net->inputs, 1);
    if (!sums)
        return -1;
    int32_t *active = sums + net->first;
    float *hidden = (float *)(active + net->first), out[OUTPUTS];
    const uint8_t *before = (const uint8_t *)(hidden + net->second);
    memcpy(sums, net->b1, net->first * sizeof(int32_t));
    for (Py_ssize_t at = 0; at < count; at++) {
        const uint8_t *row = rows + at * net->inputs;
        update(net, row, before, sums);
        later_layers(net, sums, active, hidden, out);
        const float margin = forecast[at] + net->points * out[0] + straight_to_margin(net, row);
        const float slope = out[1] > 20 ? out[1] : log1pf(expf(out[1]));
        const float rounds = row[net->turns_input] * 0.25f + net->points * out[3];
        forecast[at] = margin;
        forecast[count + at] = 1 / (1 + expf(-(margin / net->points * slope + out[2])));
        forecast[2 * count + at] = row[net->solo_input] ? 0 : rounds;
        before = row;
    }
    PyMem_Free(sums);
    return 0;
}

static int fits(const Network *net, Py_ssize_t whole_bytes, Py_ssize_t float_bytes)
{
    const Py_ssize_t sizes[] = {net->inputs - 1, net->first - 1, net->second - 1, net->timed};
    for (int at = 0; at < 4; at++)
        if (sizes[at] < 0 || sizes[at] >= 1 << 14)
            return 0;
    return net->timed <= net->inputs && (size_t)net->solo_input < (size_t)net->inputs
        && (size_t)net->turns_input < (size_t)net->inputs
        && whole_bytes == 4 * (net->inputs + 1) * net->first
        && float_bytes == 4 * ((net->first + 1 + OUTPUTS) * net->second + OUTPUTS + net->timed);
}

static PyObject *forward(PyObject *module, PyObject *args)
{
    Network net;
    Py_buffer whole, floats, rows, forecast;
    if (!PyArg_ParseTuple(args, "(y*y*nnnnnnff)y*w*", &whole, &floats, &net.inputs, &net.first,
                          &net.second, &net.timed, &net.solo_input, &net.turns_input, &net.unit,
                          &net.points, &rows, &forecast))
        return NULL;
    const Py_ssize_t count = forecast.len / (3 * sizeof(float));
    if (!fits(&net, whole.len, floats.len) || rows.len != count * net.inputs) {
        PyErr_SetString(PyExc_ValueError, "the weights, the inputs and the forecast differ in size");
    } else {
        net.w1 = whole.buf;
        net.b1 = net.w1 + net.inputs * net.first;
        net.w2 = floats.buf;
        net.b2 = net.w2 + net.first * net.second;
        net.w3 = net.b2 + net.second;
        net.b3 = net.w3 + net.second * OUTPUTS;
        net.clock = net.b3 + OUTPUTS;
        if (predict(&net, rows.buf, count, forecast.buf) < 0)
            PyErr_NoMemory();
    }
    PyBuffer_Release(&whole);
    PyBuffer_Release(&floats);
    PyBuffer_Release(&rows);
    PyBuffer_Release(&forecast);
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyMethodDef methods[] = {{"forward", forward, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "arknova.bots._forward", NULL, 0, methods};

PyMODINIT_FUNC PyInit__forward(void)
{
    return PyModuleDef_Init(&definition);
}
