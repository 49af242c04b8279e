var me=Object.defineProperty;var fe=Object.getOwnPropertyDescriptor;var c=(r,t,e)=>()=>{if(e)throw e[0];try{return r&&(t=r(r=0)),t}catch(s){throw e=[s],s}};var M=(r,t,e,s)=>{for(var o=s>1?void 0:s?fe(t,e):t,i=r.length-1,n;i>=0;i--)(n=r[i])&&(o=(s?n(t,e,o):n(o))||o);return s&&o&&me(t,e,o),o};var Y,Z,at,wt,D,At,lt,xt,ct,ht=c(()=>{Y=globalThis,Z=Y.ShadowRoot&&(Y.ShadyCSS===void 0||Y.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,at=Symbol(),wt=new WeakMap,D=class{constructor(t,e,s){if(this._$cssResult$=!0,s!==at)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(Z&&t===void 0){let s=e!==void 0&&e.length===1;s&&(t=wt.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),s&&wt.set(e,t))}return t}toString(){return this.cssText}},At=r=>new D(typeof r=="string"?r:r+"",void 0,at),lt=(r,...t)=>{let e=r.length===1?r[0]:t.reduce((s,o,i)=>s+(n=>{if(n._$cssResult$===!0)return n.cssText;if(typeof n=="number")return n;throw Error("Value passed to 'css' function must be a 'css' function result: "+n+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(o)+r[i+1],r[0]);return new D(e,r,at)},xt=(r,t)=>{if(Z)r.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let s=document.createElement("style"),o=Y.litNonce;o!==void 0&&s.setAttribute("nonce",o),s.textContent=e.cssText,r.appendChild(s)}},ct=Z?r=>r:r=>r instanceof CSSStyleSheet?(t=>{let e="";for(let s of t.cssRules)e+=s.cssText;return At(e)})(r):r});var ge,ye,$e,ve,_e,be,b,St,we,Ae,L,N,Q,Et,v,j=c(()=>{ht();ht();({is:ge,defineProperty:ye,getOwnPropertyDescriptor:$e,getOwnPropertyNames:ve,getOwnPropertySymbols:_e,getPrototypeOf:be}=Object),b=globalThis,St=b.trustedTypes,we=St?St.emptyScript:"",Ae=b.reactiveElementPolyfillSupport,L=(r,t)=>r,N={toAttribute(r,t){switch(t){case Boolean:r=r?we:null;break;case Object:case Array:r=r==null?r:JSON.stringify(r)}return r},fromAttribute(r,t){let e=r;switch(t){case Boolean:e=r!==null;break;case Number:e=r===null?null:Number(r);break;case Object:case Array:try{e=JSON.parse(r)}catch{e=null}}return e}},Q=(r,t)=>!ge(r,t),Et={attribute:!0,type:String,converter:N,reflect:!1,useDefault:!1,hasChanged:Q};Symbol.metadata??(Symbol.metadata=Symbol("metadata")),b.litPropertyMetadata??(b.litPropertyMetadata=new WeakMap);v=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??(this.l=[])).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=Et){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let s=Symbol(),o=this.getPropertyDescriptor(t,s,e);o!==void 0&&ye(this.prototype,t,o)}}static getPropertyDescriptor(t,e,s){let{get:o,set:i}=$e(this.prototype,t)??{get(){return this[e]},set(n){this[e]=n}};return{get:o,set(n){let l=o?.call(this);i?.call(this,n),this.requestUpdate(t,l,s)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??Et}static _$Ei(){if(this.hasOwnProperty(L("elementProperties")))return;let t=be(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(L("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(L("properties"))){let e=this.properties,s=[...ve(e),..._e(e)];for(let o of s)this.createProperty(o,e[o])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[s,o]of e)this.elementProperties.set(s,o)}this._$Eh=new Map;for(let[e,s]of this.elementProperties){let o=this._$Eu(e,s);o!==void 0&&this._$Eh.set(o,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let s=new Set(t.flat(1/0).reverse());for(let o of s)e.unshift(ct(o))}else t!==void 0&&e.push(ct(t));return e}static _$Eu(t,e){let s=e.attribute;return s===!1?void 0:typeof s=="string"?s:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??(this._$EO=new Set)).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let s of e.keys())this.hasOwnProperty(s)&&(t.set(s,this[s]),delete this[s]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return xt(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??(this.renderRoot=this.createRenderRoot()),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,s){this._$AK(t,s)}_$ET(t,e){let s=this.constructor.elementProperties.get(t),o=this.constructor._$Eu(t,s);if(o!==void 0&&s.reflect===!0){let i=(s.converter?.toAttribute!==void 0?s.converter:N).toAttribute(e,s.type);this._$Em=t,i==null?this.removeAttribute(o):this.setAttribute(o,i),this._$Em=null}}_$AK(t,e){let s=this.constructor,o=s._$Eh.get(t);if(o!==void 0&&this._$Em!==o){let i=s.getPropertyOptions(o),n=typeof i.converter=="function"?{fromAttribute:i.converter}:i.converter?.fromAttribute!==void 0?i.converter:N;this._$Em=o;let l=n.fromAttribute(e,i.type);this[o]=l??this._$Ej?.get(o)??l,this._$Em=null}}requestUpdate(t,e,s,o=!1,i){if(t!==void 0){let n=this.constructor;if(o===!1&&(i=this[t]),s??(s=n.getPropertyOptions(t)),!((s.hasChanged??Q)(i,e)||s.useDefault&&s.reflect&&i===this._$Ej?.get(t)&&!this.hasAttribute(n._$Eu(t,s))))return;this.C(t,e,s)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:s,reflect:o,wrapped:i},n){s&&!(this._$Ej??(this._$Ej=new Map)).has(t)&&(this._$Ej.set(t,n??e??this[t]),i!==!0||n!==void 0)||(this._$AL.has(t)||(this.hasUpdated||s||(e=void 0),this._$AL.set(t,e)),o===!0&&this._$Em!==t&&(this._$Eq??(this._$Eq=new Set)).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??(this.renderRoot=this.createRenderRoot()),this._$Ep){for(let[o,i]of this._$Ep)this[o]=i;this._$Ep=void 0}let s=this.constructor.elementProperties;if(s.size>0)for(let[o,i]of s){let{wrapped:n}=i,l=this[o];n!==!0||this._$AL.has(o)||l===void 0||this.C(o,void 0,i,l)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(s=>s.hostUpdate?.()),this.update(e)):this._$EM()}catch(s){throw t=!1,this._$EM(),s}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&(this._$Eq=this._$Eq.forEach(e=>this._$ET(e,this[e]))),this._$EM()}updated(t){}firstUpdated(t){}};v.elementStyles=[],v.shadowRootOptions={mode:"open"},v[L("elementProperties")]=new Map,v[L("finalized")]=new Map,Ae?.({ReactiveElement:v}),(b.reactiveElementVersions??(b.reactiveElementVersions=[])).push("2.1.2")});function Lt(r,t){if(!yt(r)||!r.hasOwnProperty("raw"))throw Error("invalid template strings array");return kt!==void 0?kt.createHTML(t):t}function R(r,t,e=r,s){if(t===E)return t;let o=s!==void 0?e._$Co?.[s]:e._$Cl,i=q(t)?void 0:t._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(r),o._$AT(r,e,s)),s!==void 0?(e._$Co??(e._$Co=[]))[s]=o:e._$Cl=o),o!==void 0&&(t=R(r,o._$AS(r,t.values),o,s)),t}var W,Ct,X,kt,Ut,w,Ot,xe,S,I,q,yt,Se,dt,z,Mt,Rt,A,Ht,Pt,Dt,$t,f,g,Ie,E,h,Tt,x,Ee,B,pt,V,H,ut,mt,ft,gt,Ce,Nt,tt=c(()=>{W=globalThis,Ct=r=>r,X=W.trustedTypes,kt=X?X.createPolicy("lit-html",{createHTML:r=>r}):void 0,Ut="$lit$",w=`lit$${Math.random().toFixed(9).slice(2)}$`,Ot="?"+w,xe=`<${Ot}>`,S=document,I=()=>S.createComment(""),q=r=>r===null||typeof r!="object"&&typeof r!="function",yt=Array.isArray,Se=r=>yt(r)||typeof r?.[Symbol.iterator]=="function",dt=`[ 	
\f\r]`,z=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Mt=/-->/g,Rt=/>/g,A=RegExp(`>|${dt}(?:([^\\s"'>=/]+)(${dt}*=${dt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Ht=/'/g,Pt=/"/g,Dt=/^(?:script|style|textarea|title)$/i,$t=r=>(t,...e)=>({_$litType$:r,strings:t,values:e}),f=$t(1),g=$t(2),Ie=$t(3),E=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),Tt=new WeakMap,x=S.createTreeWalker(S,129);Ee=(r,t)=>{let e=r.length-1,s=[],o,i=t===2?"<svg>":t===3?"<math>":"",n=z;for(let l=0;l<e;l++){let a=r[l],p,u,d=-1,$=0;for(;$<a.length&&(n.lastIndex=$,u=n.exec(a),u!==null);)$=n.lastIndex,n===z?u[1]==="!--"?n=Mt:u[1]!==void 0?n=Rt:u[2]!==void 0?(Dt.test(u[2])&&(o=RegExp("</"+u[2],"g")),n=A):u[3]!==void 0&&(n=A):n===A?u[0]===">"?(n=o??z,d=-1):u[1]===void 0?d=-2:(d=n.lastIndex-u[2].length,p=u[1],n=u[3]===void 0?A:u[3]==='"'?Pt:Ht):n===Pt||n===Ht?n=A:n===Mt||n===Rt?n=z:(n=A,o=void 0);let _=n===A&&r[l+1].startsWith("/>")?" ":"";i+=n===z?a+xe:d>=0?(s.push(p),a.slice(0,d)+Ut+a.slice(d)+w+_):a+w+(d===-2?l:_)}return[Lt(r,i+(r[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),s]},B=class r{constructor({strings:t,_$litType$:e},s){let o;this.parts=[];let i=0,n=0,l=t.length-1,a=this.parts,[p,u]=Ee(t,e);if(this.el=r.createElement(p,s),x.currentNode=this.el.content,e===2||e===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=x.nextNode())!==null&&a.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.getAttributeNames())if(d.endsWith(Ut)){let $=u[n++],_=o.getAttribute(d).split(w),K=/([.?@])?(.*)/.exec($);a.push({type:1,index:i,name:K[2],strings:_,ctor:K[1]==="."?ut:K[1]==="?"?mt:K[1]==="@"?ft:H}),o.removeAttribute(d)}else d.startsWith(w)&&(a.push({type:6,index:i}),o.removeAttribute(d));if(Dt.test(o.tagName)){let d=o.textContent.split(w),$=d.length-1;if($>0){o.textContent=X?X.emptyScript:"";for(let _=0;_<$;_++)o.append(d[_],I()),x.nextNode(),a.push({type:2,index:++i});o.append(d[$],I())}}}else if(o.nodeType===8)if(o.data===Ot)a.push({type:2,index:i});else{let d=-1;for(;(d=o.data.indexOf(w,d+1))!==-1;)a.push({type:7,index:i}),d+=w.length-1}i++}}static createElement(t,e){let s=S.createElement("template");return s.innerHTML=t,s}};pt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:s}=this._$AD,o=(t?.creationScope??S).importNode(e,!0);x.currentNode=o;let i=x.nextNode(),n=0,l=0,a=s[0];for(;a!==void 0;){if(n===a.index){let p;a.type===2?p=new V(i,i.nextSibling,this,t):a.type===1?p=new a.ctor(i,a.name,a.strings,this,t):a.type===6&&(p=new gt(i,this,t)),this._$AV.push(p),a=s[++l]}n!==a?.index&&(i=x.nextNode(),n++)}return x.currentNode=S,o}p(t){let e=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(t,s,e),e+=s.strings.length-2):s._$AI(t[e])),e++}},V=class r{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,s,o){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=s,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=R(this,t,e),q(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==E&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Se(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&q(this._$AH)?this._$AA.nextSibling.data=t:this.T(S.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:s}=t,o=typeof s=="number"?this._$AC(t):(s.el===void 0&&(s.el=B.createElement(Lt(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===o)this._$AH.p(e);else{let i=new pt(o,this),n=i.u(this.options);i.p(e),this.T(n),this._$AH=i}}_$AC(t){let e=Tt.get(t.strings);return e===void 0&&Tt.set(t.strings,e=new B(t)),e}k(t){yt(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,s,o=0;for(let i of t)o===e.length?e.push(s=new r(this.O(I()),this.O(I()),this,this.options)):s=e[o],s._$AI(i),o++;o<e.length&&(this._$AR(s&&s._$AB.nextSibling,o),e.length=o)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let s=Ct(t).nextSibling;Ct(t).remove(),t=s}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},H=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,s,o,i){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=e,this._$AM=o,this.options=i,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=h}_$AI(t,e=this,s,o){let i=this.strings,n=!1;if(i===void 0)t=R(this,t,e,0),n=!q(t)||t!==this._$AH&&t!==E,n&&(this._$AH=t);else{let l=t,a,p;for(t=i[0],a=0;a<i.length-1;a++)p=R(this,l[s+a],e,a),p===E&&(p=this._$AH[a]),n||(n=!q(p)||p!==this._$AH[a]),p===h?t=h:t!==h&&(t+=(p??"")+i[a+1]),this._$AH[a]=p}n&&!o&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},ut=class extends H{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},mt=class extends H{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},ft=class extends H{constructor(t,e,s,o,i){super(t,e,s,o,i),this.type=5}_$AI(t,e=this){if((t=R(this,t,e,0)??h)===E)return;let s=this._$AH,o=t===h&&s!==h||t.capture!==s.capture||t.once!==s.once||t.passive!==s.passive,i=t!==h&&(s===h||o);o&&this.element.removeEventListener(this.name,this,s),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},gt=class{constructor(t,e,s){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(t){R(this,t)}},Ce=W.litHtmlPolyfillSupport;Ce?.(B,V),(W.litHtmlVersions??(W.litHtmlVersions=[])).push("3.3.3");Nt=(r,t,e)=>{let s=e?.renderBefore??t,o=s._$litPart$;if(o===void 0){let i=e?.renderBefore??null;s._$litPart$=o=new V(t.insertBefore(I(),i),i,void 0,e??{})}return o._$AI(r),o}});var F,y,ke,jt=c(()=>{j();j();tt();tt();F=globalThis,y=class extends v{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){var e;let t=super.createRenderRoot();return(e=this.renderOptions).renderBefore??(e.renderBefore=t.firstChild),t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=Nt(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return E}};y._$litElement$=!0,y.finalized=!0,F.litElementHydrateSupport?.({LitElement:y});ke=F.litElementPolyfillSupport;ke?.({LitElement:y});(F.litElementVersions??(F.litElementVersions=[])).push("4.2.2")});var zt=c(()=>{});var P=c(()=>{j();tt();jt();zt()});var Wt=c(()=>{});function T(r){return(t,e)=>typeof e=="object"?Re(r,t,e):((s,o,i)=>{let n=o.hasOwnProperty(i);return o.constructor.createProperty(i,s),n?Object.getOwnPropertyDescriptor(o,i):void 0})(r,t,e)}var Me,Re,vt=c(()=>{j();Me={attribute:!0,type:String,converter:N,reflect:!1,hasChanged:Q},Re=(r=Me,t,e)=>{let{kind:s,metadata:o}=e,i=globalThis.litPropertyMetadata.get(o);if(i===void 0&&globalThis.litPropertyMetadata.set(o,i=new Map),s==="setter"&&((r=Object.create(r)).wrapped=!0),i.set(e.name,r),s==="accessor"){let{name:n}=e;return{set(l){let a=t.get.call(this);t.set.call(this,l),this.requestUpdate(n,a,r,!0,l)},init(l){return l!==void 0&&this.C(n,void 0,r,l),l}}}if(s==="setter"){let{name:n}=e;return function(l){let a=this[n];t.call(this,l),this.requestUpdate(n,a,r,!0,l)}}throw Error("Unsupported decorator location: "+s)}});function et(r){return T({...r,state:!0,attribute:!1})}var It=c(()=>{vt();});var qt=c(()=>{});var U=c(()=>{});var Bt=c(()=>{U();});var Vt=c(()=>{U();});var Ft=c(()=>{U();});var Gt=c(()=>{U();});var Jt=c(()=>{U();});var _t=c(()=>{Wt();vt();It();qt();Bt();Vt();Ft();Gt();Jt()});function Kt(r,t){return new Intl.DateTimeFormat(t.locale.language,{day:"numeric",month:"short",timeZone:"UTC"}).formatRange(new Date(r.first_day),new Date(r.last_day))}function Yt(r,t){let{language:e,time_format:s,time_zone:o}=t.locale,i=o==="server"?t.config.time_zone:void 0,n=a=>a.toLocaleDateString("en",{timeZone:i}),l=new Date(r);return l.toLocaleString(s==="system"?void 0:e,{...n(l)===n(new Date)?{}:{weekday:"short",day:"numeric",month:"short"},hour:"numeric",minute:"2-digit",hourCycle:s==="24"?"h23":s==="12"?"h12":void 0,timeZone:i})}var bt=c(()=>{"use strict"});var rt,Zt=c(()=>{"use strict";rt=class{constructor(t){this.host=t;this.attempt=0;this.subscribe=()=>{this.giveUp();let t=this.attempt,e=s=>{t===this.attempt&&this.show(s.state)};this.connection?.subscribeMessage(e,{type:"homesense/subscribe"},{resubscribe:!1}).then(s=>{t===this.attempt?this.unsubscribe=s:s().catch(()=>{})},()=>{t===this.attempt&&(this.show(null),this.retry=window.setTimeout(this.subscribe,3e3))})};this.lose=()=>{this.unsubscribe=void 0,this.giveUp(),this.show(null)};t.addController(this)}hostConnected(){this.hostUpdate()}hostUpdate(){let t=this.host.hass?.connection;!t||t===this.connection||!this.host.isConnected||(this.hostDisconnected(),this.connection=t,t.addEventListener("ready",this.subscribe),t.addEventListener("disconnected",this.lose),this.subscribe())}hostDisconnected(){this.giveUp(),this.connection?.removeEventListener("ready",this.subscribe),this.connection?.removeEventListener("disconnected",this.lose),this.connection=void 0}giveUp(){this.attempt+=1,window.clearTimeout(this.retry),this.unsubscribe?.().catch(()=>{}),this.unsubscribe=void 0}show(t){this.household=t,this.host.requestUpdate()}}});var Qt,Xt=c(()=>{"use strict";Qt=["warmth","joy","withdrawal","tension"]});var m,C=c(()=>{"use strict";m={picker:{name:"HomeSense lamps",description:"The household's week in four lamps: warmth, joy, withdrawal and tension."},title:"Our week",titleField:"Title",badTitle:"The title must be text.",dimension:{warmth:"Warmth",joy:"Joy",withdrawal:"Withdrawal",tension:"Tension"},colour:{green:"Green lamp",amber:"Amber lamp",grey:"Grey lamp"},green:{warmth:{word:"Present",detail:"Care and kindness were heard"},joy:{word:"Present",detail:"Shared fun was heard"},withdrawal:{word:"Low",detail:"Green means little shutting out"},tension:{word:"Low",detail:"Green means little friction"}},amber:{warmth:{word:"Worth noticing",detail:"Few warm words were heard"},joy:{word:"Worth noticing",detail:"Little shared fun was heard"},withdrawal:{word:"Worth noticing",detail:"Some shutting out was heard"},tension:{word:"Worth noticing",detail:"Some friction was heard"}},grey:{tooLittle:"Too little heard",exchanges:(r,t)=>`${r} of ${t} conversations so far`,days:(r,t)=>`Talk on ${r} of the ${t} days needed`,cannotJudge:{word:"Cannot tell",detail:"Not yet readable in your language"},noneYet:{word:"None heard yet",detail:"There may be some it missed"},unknown:{word:"Not known",detail:""}},status:{connecting:"Connecting\u2026",unreachable:"HomeSense cannot be reached. It may still be listening.",paused:"Listening is paused until someone resumes it",pausedUntil:r=>`Listening is paused until ${r}`,starting:"HomeSense is starting",noBroker:"The microphones cannot be reached"}}});function it(r){if(r.title!==void 0&&typeof r.title!="string")throw new Error(m.badTitle);return r}var G,ot,nt=c(()=>{"use strict";C();G="homesense-lamps-card",ot=`${G}-editor`});function Pe({colour:r,progress:t}){switch(r){case"green":return g`<circle class="halo" cx="50" cy="50" r="47"/><circle class="lit" cx="50" cy="50" r="41"/>
        ${te("m77 83.5 4.2 4.2 7.8-8.7")}`;case"amber":return g`<g transform="rotate(45 50 50)">
          <rect class="halo" x="8" y="8" width="84" height="84" rx="23"/>
          <rect class="lit" x="14" y="14" width="72" height="72" rx="17"/>
        </g>${te("M83 76v7.5m0 6v.1")}`;case"grey":return g`<circle class="unlit" cx="50" cy="50" r="46" pathLength="36"/>
        ${t?g`<circle class="progress" cx="50" cy="50" r="46" pathLength="1"
                stroke-dasharray="${t} 1" transform="rotate(-90 50 50)"/>`:h}`}}function ee(r,t){return f`<svg class="face" viewBox="0 0 100 100" aria-hidden="true">
    ${Pe(t)}
    <g class="glyph" transform="translate(28.4 28.4) scale(1.8)">${He[r]}</g>
  </svg>`}var He,te,se=c(()=>{"use strict";P();He={warmth:g`<path d="M12 20.5C6 16.2 3 12.8 3 9a4.7 4.7 0 0 1 9-1.9A4.7 4.7 0 0 1 21 9c0 3.8-3 7.2-9 11.5z"/>`,joy:g`<circle cx="12" cy="12" r="4.2"/>
    <path d="M12 2v2.2M12 19.8V22M2 12h2.2M19.8 12H22M4.9 4.9l1.6 1.6M17.5 17.5l1.6 1.6M4.9 19.1l1.6-1.6M17.5 6.5l1.6-1.6"/>`,withdrawal:g`<path fill="none" d="M4 20.5h16M6.5 20.5v-16a1 1 0 0 1 1-1h9a1 1 0 0 1 1 1v16"/>
    <circle cx="14" cy="12.5" r=".5"/>`,tension:g`<path fill="none" d="m2.5 15.5 3.8-8 3.8 9 3.8-9 3.8 9 3.8-8"/>`},te=r=>g`
  <circle class="badge" cx="83" cy="83" r="14"/><path class="mark" d=${r}/>`});function re(r,t){let{grey:e}=m;if(!t)return{colour:"grey",...e.unknown};let s=t.lamps[r];if(s.state!=="grey")return{colour:s.state,...m[s.state][r]};let{exchanges:o,days:i}=t.needs,n={colour:"grey",word:e.tooLittle,progress:Math.min(s.exchanges/o,s.days/i)};switch(s.reason){case"too_few_exchanges":return{...n,detail:e.exchanges(s.exchanges,o)};case"too_few_days":return{...n,detail:e.days(s.days,i)};case"cannot_judge":return{colour:"grey",...e.cannotJudge};case"none_heard_yet":return{colour:"grey",...e.noneYet};default:return{colour:"grey",...e.unknown}}}var oe=c(()=>{"use strict";C()});function ae(r,t){let e=m.status;if(r===void 0||!t)return J("connecting",ne,e.connecting);if(r===null)return J("unreachable",ie,e.unreachable);let{paused:s,until:o}=r.pause;return s?J("paused",Te,o?e.pausedUntil(Yt(o,t)):e.paused):r.ready?r.broker?h:J("no-broker",ie,e.noBroker):J("starting",ne,e.starting)}var Te,ie,ne,J,le=c(()=>{"use strict";P();bt();C();Te="M9 6a3 3 0 0 1 6 0v4M9 9v2a3 3 0 0 0 5 2.2M5.5 11a6.5 6.5 0 0 0 11 4.7M18.5 11v1M12 17.5V21M3.5 3.5l17 17",ie="M12 3.5 21.5 20h-19zM12 10v4m0 3v.1",ne="M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5V12l3 2",J=(r,t,e)=>f`<p data-status=${r}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${t} /></svg>${e}
  </p>`});var ce,he=c(()=>{"use strict";P();ce=lt`
  :host {
    display: block;
    height: 100%;
    --green: #12805c;
    --on-green: #fff;
    --amber: #ffb52e;
    --amber-edge: #c97f00;
    --glow: 22%;
  }
  :host([dark]) {
    --green: #3ecf8e;
    --on-green: #06281a;
    --amber-edge: var(--amber);
    --glow: 38%;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    height: 100%;
    padding: 16px 16px 20px;
    container-type: inline-size;
    color: var(--primary-text-color);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 12px;
    padding: 0 4px;
  }
  h2 {
    margin: 0;
    font-size: 1.4rem;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  .span,
  .detail {
    color: var(--secondary-text-color);
  }
  .status p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
    margin: 12px 0 0;
    padding: 10px 16px;
    border: 1px solid var(--divider-color);
    border-radius: 14px;
    font-size: 1rem;
    font-weight: 500;
    line-height: 1.3;
  }
  .status [data-status="paused"] {
    border-color: transparent;
    background: var(--primary-text-color);
    color: var(--card-background-color);
  }
  .status svg {
    flex: none;
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: space-evenly;
    gap: 22px 12px;
    margin: 20px 0 0;
    padding: 0;
    list-style: none;
    font-size: 18px;
    font-size: clamp(13px, 5.2cqi, 24px);
  }
  @container (min-width: 620px) {
    ul {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      font-size: clamp(17px, 2.5cqi, 32px);
    }
  }
  .lamp {
    display: flex;
    flex-direction: column;
    align-items: center;
    text-align: center;
    line-height: 1.25;
  }
  .face {
    width: 6.6em;
    max-width: 86%;
    margin-bottom: 0.55em;
    overflow: visible;
  }
  .name {
    font-size: 1.15em;
    font-weight: 700;
  }
  .word {
    font-weight: 500;
  }
  .detail {
    max-width: 12em;
    margin-top: 0.3em;
    font-size: max(12px, 0.72em);
    text-wrap: balance;
  }
  [data-state="green"] {
    --lamp: var(--green);
    --edge: var(--green);
    --ink: var(--on-green);
  }
  [data-state="amber"] {
    --lamp: var(--amber);
    --edge: var(--amber-edge);
    --ink: #3a2600;
  }
  [data-state="grey"] {
    --ink: var(--secondary-text-color);
  }
  .lit {
    fill: var(--lamp);
    filter: drop-shadow(0 0 7px color-mix(in srgb, var(--lamp) var(--glow), transparent));
  }
  .halo,
  .unlit,
  .progress,
  .mark {
    fill: none;
    stroke-width: 3;
  }
  .halo {
    stroke: var(--edge);
  }
  .unlit {
    stroke: var(--ink);
    stroke-dasharray: 0 1;
    opacity: 0.7;
  }
  .progress {
    stroke: var(--ink);
    stroke-width: 5;
  }
  .glyph {
    fill: var(--ink);
    stroke: var(--ink);
    stroke-width: 1.9;
  }
  [data-state="grey"] .glyph {
    fill: none;
    stroke-width: 1.5;
  }
  .badge {
    fill: var(--primary-text-color);
    stroke: var(--card-background-color);
    stroke-width: 3;
  }
  .mark {
    stroke: var(--card-background-color);
    stroke-width: 3.4;
  }
`});function Ue(r,t){return["connection","config","locale","themes"].some(e=>r?.[e]!==t?.[e])}var k,de=c(()=>{"use strict";P();_t();bt();Zt();Xt();C();nt();se();oe();le();he();k=class extends y{constructor(){super(...arguments);this.feed=new rt(this)}static getConfigElement(){return document.createElement(ot)}static getStubConfig(){return{title:m.title}}setConfig(e){this.config=it(e)}getCardSize(){return 10}getGridOptions(){return{columns:12,min_columns:9,rows:"auto"}}willUpdate(e){e.has("hass")&&this.toggleAttribute("dark",this.hass?.themes.darkMode??!1)}render(){let{household:e}=this.feed,s=this.config?.title??m.title;return f`<ha-card>
      <header>
        ${s?f`<h2>${s}</h2>`:h}
        ${e&&this.hass?f`<span class="span">${Kt(e.week,this.hass)}</span>`:h}
      </header>
      <div class="status" role="status">${ae(e,this.hass)}</div>
      <ul role="list">
        ${Qt.map(o=>this.lamp(o))}
      </ul>
    </ha-card>`}lamp(e){let s=re(e,this.feed.household?.week),o=m.dimension[e],i=[`${o}: ${s.word}`,m.colour[s.colour],s.detail].filter(Boolean);return f`<li>
      <div class="lamp" role="img" aria-label=${i.join(". ")} data-lamp=${e} data-state=${s.colour}>
        ${ee(e,s)}
        <span class="name">${o}</span>
        <span class="word">${s.word}</span>
        <span class="detail">${s.detail}</span>
      </div>
    </li>`}};k.styles=ce,M([T({attribute:!1,hasChanged:Ue})],k.prototype,"hass",2),M([et()],k.prototype,"config",2)});var Oe,O,pe=c(()=>{"use strict";P();_t();C();nt();Oe=[{name:"title",selector:{text:{}}}],O=class extends y{constructor(){super(...arguments);this.changed=e=>{let s={config:e.detail.value};this.dispatchEvent(new CustomEvent("config-changed",{detail:s,bubbles:!0,composed:!0}))}}setConfig(e){this.config=it(e)}render(){return f`<ha-form
      .hass=${this.hass}
      .data=${this.config}
      .schema=${Oe}
      .computeLabel=${()=>m.titleField}
      @value-changed=${this.changed}
    ></ha-form>`}};M([T({attribute:!1})],O.prototype,"hass",2),M([et()],O.prototype,"config",2)});var De={};var ue=c(()=>{"use strict";de();nt();pe();C();customElements.get(G)||(customElements.define(G,k),customElements.define(ot,O),(window.customCards??(window.customCards=[])).push({type:G,...m.picker,preview:!0}))});customElements.whenDefined("home-assistant").then(()=>Promise.resolve().then(()=>(ue(),De)));
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
