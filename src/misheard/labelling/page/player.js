// The waveform and its controls. Slowing down keeps the pitch; a loop covers the marked stretch, or else everything.

import { $, call } from "./common.js";

const SPEEDS = [1, 0.75, 0.5];
const DRAWING_RATE = 8000;
const DRAG_PIXELS = 4;

export class Player {
  #audio = document.body.appendChild(new Audio());
  #canvas = $("wave").querySelector("canvas");
  #samples = [];
  #from = 0;
  #to = Infinity;
  #loads = 0;
  #frame;

  constructor() {
    for (const event of ["play", "pause", "timeupdate", "emptied", "durationchange"]) {
      this.#audio.addEventListener(event, () => this.#follow());
    }
    new ResizeObserver(() => this.#draw()).observe(this.#canvas);
    $("wave").onpointerdown = (down) => this.#drag(down);
  }

  get #seconds() {
    return this.#samples.length / DRAWING_RATE;
  }

  // Once the person has listened to one recording, the next starts by itself.
  async load(id) {
    const [load, listening] = [++this.#loads, this.#audio.played.length > 0];
    URL.revokeObjectURL(this.#audio.src);
    this.#audio.removeAttribute("src");
    this.#audio.load();
    [this.#from, this.#to] = [0, Infinity];
    this.#show([], "Loading…");
    try {
      const wav = await call("audio", { id });
      const sound = await new OfflineAudioContext(1, 1, DRAWING_RATE).decodeAudioData(await wav.arrayBuffer());
      if (load !== this.#loads) return;
      this.#audio.src = URL.createObjectURL(wav);
      this.#show(sound.getChannelData(0), "");
      if (listening) this.toggle();
    } catch (error) {
      if (load === this.#loads) this.#show([], error.message);
    }
  }

  toggle() {
    if (!this.#audio.paused) this.#audio.pause();
    else if (this.#seconds) this.#audio.play().catch(() => {}); // rejects when a pause or another row comes first
  }

  skip(seconds) {
    this.#audio.currentTime += seconds;
  }

  slowDown() {
    const speed = SPEEDS[(SPEEDS.indexOf(this.#audio.playbackRate) + 1) % SPEEDS.length];
    this.#audio.playbackRate = this.#audio.defaultPlaybackRate = speed;
    $("speed").firstChild.textContent = `${speed}×`;
  }

  // Turning the loop off also clears the stretch.
  loop(on = !this.#audio.loop) {
    $("loop").ariaPressed = this.#audio.loop = on;
    if (!on) [this.#from, this.#to] = [0, Infinity];
    this.#follow();
  }

  loopFromHere() {
    const now = this.#audio.currentTime;
    this.#mark(now, now < this.#to ? this.#to : Infinity);
  }

  loopToHere() {
    const now = this.#audio.currentTime;
    if (now > this.#from) this.#mark(this.#from, now);
  }

  #mark(from, to) {
    [this.#from, this.#to] = [from, to];
    this.loop(true);
  }

  #drag(down) {
    down.preventDefault(); // the focus stays in the text
    const wave = $("wave");
    const { left, width } = wave.getBoundingClientRect();
    const time = (event) => Math.min(1, Math.max(0, (event.clientX - left) / width)) * this.#seconds;
    [this.#from, this.#to] = [0, Infinity];
    this.#audio.currentTime = time(down);
    wave.setPointerCapture(down.pointerId);
    wave.onpointermove = (move) => {
      if (Math.abs(move.clientX - down.clientX) < DRAG_PIXELS) return;
      this.#mark(Math.min(time(down), time(move)), Math.max(time(down), time(move)));
    };
    wave.onlostpointercapture = () => (wave.onpointermove = null);
  }

  #show(samples, message) {
    this.#samples = samples;
    $("no-audio").textContent = message;
    this.#draw();
    this.#follow();
  }

  #follow() {
    const { currentTime: now, paused } = this.#audio;
    // The browser rounds a seek, so the playhead may land just short of the stretch.
    if (!paused && (now >= this.#to || now < this.#from - 0.05)) this.#audio.currentTime = this.#from;
    const percent = (time) => `${(100 * Math.min(time, this.#seconds)) / (this.#seconds || 1)}%`;
    $("playhead").style.left = percent(now);
    $("stretch").hidden = this.#from === 0 && this.#to === Infinity;
    Object.assign($("stretch").style, { left: percent(this.#from), right: `calc(100% - ${percent(this.#to)})` });
    $("clock").textContent = `${now.toFixed(1)} / ${this.#seconds.toFixed(1)} s`;
    $("play").firstChild.textContent = paused ? "Play" : "Pause";
    cancelAnimationFrame(this.#frame);
    if (!paused) this.#frame = requestAnimationFrame(() => this.#follow());
  }

  #draw() {
    const [canvas, samples] = [this.#canvas, this.#samples];
    [canvas.width, canvas.height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
    const peaks = new Float32Array(canvas.width);
    for (let at = 0; at < samples.length; at++) {
      const x = Math.floor((at / samples.length) * peaks.length);
      peaks[x] = Math.max(peaks[x], Math.abs(samples[at]));
    }
    const scale = (0.9 * canvas.height) / Math.max(0.01, ...peaks);
    const pen = canvas.getContext("2d");
    pen.fillStyle = getComputedStyle(canvas).color;
    if (samples.length) peaks.forEach((peak, x) => pen.fillRect(x, (canvas.height - peak * scale) / 2, 1, peak * scale + 1));
  }
}
