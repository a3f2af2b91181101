source: research.jsonl
good: |
  # Accuracy and Repeatability in Piezoelectric Vibration Isolation

  An active isolator can cancel only the motion that it measures correctly and can oppose in time. Start with an error budget that divides the permitted residual vibration, by frequency band, among sensor noise, electronics, mechanics and control. Then improve the largest contributor first. Measure the floor vibration at the intended site and the disturbances produced by the payload itself, because the two call for different remedies. Record the expected range of temperature and load as well. A design tuned for one quiet laboratory bench may behave quite differently beside a moving stage on a busy factory floor.

  ## Hardware design

  **Sensors** set the noise floor. Use low-noise geophones or accelerometers for inertial motion and capacitive sensors for position. Place them close to the actuators and account for tilt, which horizontal sensors mistake for acceleration at low frequencies.

  **Actuators** should be preloaded stacks with spare stroke. Charge drive or local strain feedback reduces hysteresis. Size the amplifier for the current that the capacitive load draws at the highest working frequency.

  **Controllers** need high-resolution converters, simultaneous sampling and a short, fixed delay. Separate the high-voltage and measurement circuits, and use shielded differential signals.

  ## Structural design

  Make the platform stiff and light, so that its first flexible mode lies well above the control bandwidth. Flexures remove friction and backlash and protect the stacks from shear. A symmetric layout, with the center of mass near the center of stiffness, reduces coupling between axes. Add a passive damping stage for high frequencies, match thermal expansion across joints, and route cables so that they do not carry vibration around the isolator.

  ## Manufacturing processes

  Flexure bending stiffness varies with the cube of thickness, so small machining errors matter. Cut flexures from a single block by wire erosion, with finishing passes to remove the damaged surface. Relieve stress between rough and final machining to prevent later distortion. Grind or lap actuator seats flat and parallel so that the stacks are loaded evenly. Keep adhesive layers thin and cure them under controlled temperature, since thick bonds add compliance and creep. Assemble in clean conditions, with alignment fixtures and a measured preload.

  ## Control algorithms

  Identify the real system's frequency response before tuning. Use inertial feedback to damp the suspension resonance, and feedforward from floor sensors to cancel disturbances before they reach the payload. Transform the measurements into modal coordinates so that each axis can be controlled separately. An inverse hysteresis model improves linearity, adaptive filters suppress persistent tones, and robust design preserves stability when the payload changes. Include anti-windup protection for shocks that saturate the actuators.

  ## Managing the design phase for consistency

  - Turn customer needs into measurable limits for transmissibility, noise and settling time.
  - Simulate tolerances to find the few parameters that dominate variation between units.
  - Review failure modes, and test several prototypes across temperature and load.
  - Keep drawings, firmware and controller settings under one change-control process.

  ## Managing the production phase for consistency

  - Qualify suppliers and screen each incoming lot of stacks and sensors.
  - Verify that test rigs give repeatable results across operators.
  - Chart key measurements and investigate drift before units fail.
  - Calibrate every unit and store its coefficients against its serial number.
  - Accept each unit against the same frequency-response envelope, and feed field failures back into design reviews.

  ## Priorities

  Fix sensor noise and structural resonances first, because software cannot recover information or bandwidth that the hardware has lost. Then use individual calibration to absorb the variation that remains. Together these give a system that is accurate in the laboratory and equally accurate in the hundredth unit shipped.
dropped:
  ask: The answer must say how manufacturing processes can improve accuracy.
  kind: content
  edits:
    - find: "## Manufacturing processes\n\nFlexure bending stiffness varies with the cube of thickness, so small machining errors matter. Cut flexures from a single block by wire erosion, with finishing passes to remove the damaged surface. Relieve stress between rough and final machining to prevent later distortion. Grind or lap actuator seats flat and parallel so that the stacks are loaded evenly. Keep adhesive layers thin and cure them under controlled temperature, since thick bonds add compliance and creep. Assemble in clean conditions, with alignment fixtures and a measured preload.\n\n"
      replace: ""
